import { capitalised } from '../input/text.js';
import { escapeHtml } from '../notebook/display/html.js';
import type { Parameter } from '../notebook/parameters/parameters.js';
import { choicesOf, isOfAnyKind, typedForm } from '../notebook/parameters/typed.js';

const LONGEST_IN_A_LINE = 60;
const MOST_ROWS = 8;

/** A form with a control for each parameter. live/page/parameters-form.ts makes it work. */
export function parametersHtml(parameters: Parameter[]): string {
  const button = '<button type="submit">Run with these values</button>';
  return `<form class="parameters" aria-label="Parameters" autocomplete="off"${parameters.length > 0 ? '' : ' hidden'}>
<div class="boxes">${boxesHtml(parameters)}</div>${button}</form>`;
}

export function boxesHtml(parameters: Parameter[]): string {
  return parameters
    .map((parameter) => {
      const words = `<span>${escapeHtml(capitalised(parameter.meaning))} <code>${escapeHtml(parameter.name)}</code></span>`;
      return `<label>${words}${controlHtml(parameter)}</label>`;
    })
    .join('\n');
}

function controlHtml(parameter: Parameter): string {
  const { name, value, code } = parameter;
  const named = `data-name="${escapeHtml(name)}"`;
  const choices = choicesOf(parameter);
  if (choices) {
    const option = (choice: string): string =>
      `<option value="${escapeHtml(choice)}"${choice === value ? ' selected' : ''}>${escapeHtml(choice)}</option>`;
    return `<select ${named}>${choices.map(option).join('')}</select>`;
  }
  const kind = isOfAnyKind(parameter) ? 'any' : typeof value;
  if (kind === 'boolean') return `<input type="checkbox" ${named}${value ? ' checked' : ''}>`;
  const text = kind === 'string' ? String(value) : typedForm(parameter, value);
  const plain = `${named} autocapitalize="off" spellcheck="false"`;
  if (kind === 'string' && (code.startsWith('`') || /[\r\n]/.test(text) || text.length > LONGEST_IN_A_LINE)) {
    const rows = Math.min(MOST_ROWS, text.split('\n').length + 2);
    // The parser drops the first line break.
    return `<textarea ${plain} rows="${rows}">\n${escapeHtml(text)}</textarea>`;
  }
  // A phone's keypad for decimals has no minus.
  const keypad = kind === 'number' && Number(value) >= 0 ? ' inputmode="decimal"' : '';
  return `<input ${plain}${keypad} enterkeyhint="go" value="${escapeHtml(text)}">`;
}
