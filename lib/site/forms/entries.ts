import * as v from 'valibot';
import { TextReader } from '../../input/read-text.js';
import { unmistakable } from '../../input/typed-number.js';
import { allowedBy, badValue, defaultOf } from '../../input/validate.js';
import type { Option } from '../../models/options.js';
import { element, menu, textBox } from './dom.js';

/** A place to enter one option's value. */
export interface Entry {
  input: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
  /** Undefined when left empty. Throws an InputError that quotes the text as typed. */
  read(): unknown;
  /** A link may also bring text that is not allowed, which is shown as it is. */
  write(value: unknown): void;
}

/** For a single value: whatever suits the option's schema. */
export function entryFor(key: string, option: Option): Entry {
  const reader = new TextReader(key, option);
  const { shape } = reader;
  if (shape.json) return jsonEntry(reader);
  if (shape.boolean) return tickEntry(key);
  if (!shape.number && !shape.text) return menuEntry(key, shape.names);

  const input = textBox(key);
  input.placeholder = textOf(defaultOf(option.schema));
  if (!shape.text && shape.names.length === 0) input.inputMode = 'decimal';
  const read = (): unknown => {
    const text = input.value.trim();
    if (text === '') return undefined;
    const value = shape.text ? text : reader.looseNumber(text);
    if (v.is(option.schema, value)) return value;
    throw badValue(key, allowedBy(option.schema).replace(/, or a list .*/, ''), text);
  };
  return { input, read, write: (value) => Object.assign(input, { value: textOf(value) }) };
}

/** Line breaks, spaces or semicolons part the numbers. A comma does not, so that 1,500 is one number here too. */
export function listEntry(key: string, option: Option): Entry {
  const reader = new TextReader(key, option);
  const input = element('textarea', { id: `${key}-list`, rows: '4', spellcheck: 'false' });
  const items = (): string[] => input.value.split(/,?[\s;]+|,$/).filter(Boolean);
  return {
    input,
    read: () => items().map((item) => reader.looseNumber(item)),
    write: (values) => Object.assign(input, { value: [values].flat().map(textOf).join('\n') }),
  };
}

export function menuEntry(id: string, names: string[]): Entry {
  const input = menu(
    id,
    names.map((name) => [name]),
  );
  const write = (value: unknown): void => {
    if (names.includes(value as string)) input.value = value as string;
  };
  return { input, read: () => input.value, write };
}

function tickEntry(id: string): Entry {
  const input = element('input', { id, type: 'checkbox' });
  return { input, read: () => input.checked, write: (value) => Object.assign(input, { checked: value === true }) };
}

function jsonEntry(reader: TextReader): Entry {
  const input = element('textarea', { id: reader.key, rows: '2', autocapitalize: 'off', spellcheck: 'false' });
  return {
    input,
    // A phone's keyboard curls the quotation marks.
    read: () => (input.value.trim() === '' ? undefined : reader.json(input.value.replace(/[“”]/g, '"'))),
    write: (value) => Object.assign(input, { value: textOf(value) }),
  };
}

function textOf(value: unknown): string {
  if (typeof value === 'number') return unmistakable(value);
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}
