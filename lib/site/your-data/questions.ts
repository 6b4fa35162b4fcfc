import * as v from 'valibot';
import type { Question, Remedy } from '../../data/table-error.js';
import { InputError } from '../../input/input-error.js';
import { TextReader } from '../../input/read-text.js';
import { capitalised, withCommas } from '../../input/text.js';
import { button, buttonRow, byId, element, menu, textBox } from '../forms/dom.js';
import type { Answer } from './answers.js';
import { MOST_LISTED_COLUMNS } from './engine/reading.js';

const MOST_BUTTONS = 10;

/** Everything in doubt, under the box that the table came from, with a button for each way to settle it. */
export function showQuestions(questions: Question[], box: HTMLElement, onAnswer: (answer: Answer) => void): void {
  const count =
    questions.length > 1 ? [element('p', { class: 'error' }, `There are ${questions.length} things to settle.`)] : [];
  const items = questions.map(({ problem, remedies }, place) => {
    const item = element('li', {}, element('p', { id: `question-${place}`, class: 'error' }, problem));
    const answer = (given: Answer): void => {
      // The others can be answered while a large table is read again.
      item.remove();
      onAnswer(given);
    };
    const row = buttonRow(waysOf(remedies, answer));
    row.setAttribute('role', 'group');
    row.setAttribute('aria-labelledby', `question-${place}`);
    item.append(row);
    return item;
  });
  const problem = byId('problem');
  if (box.nextElementSibling !== problem) box.after(problem);
  problem.replaceChildren(...count, ...(items.length > 0 ? [element('ul', { id: 'remedies' }, ...items)] : []));
}

/** A survey may have hundreds of columns to choose from, so a long run of one kind becomes a menu. */
function waysOf(remedies: Remedy[], onAnswer: (answer: Answer) => void): HTMLElement[] {
  const long = [...new Set(remedies.map(({ option }) => option))]
    .map((option) => remedies.filter((remedy) => remedy.option === option))
    .filter((run) => run.length > MOST_BUTTONS);
  const buttons = remedies
    .filter(({ option }) => !long.some(([first]) => first.option === option))
    .map((remedy) =>
      remedy.value === undefined
        ? typedRemedy(remedy, onAnswer)
        : button(capitalised(remedy.effect), () => onAnswer(remedy), 'quiet'),
    );
  return [...long.map((run) => listedRemedies(run, onAnswer)), ...buttons];
}

function listedRemedies(remedies: Remedy[], onAnswer: (answer: Answer) => void): HTMLElement {
  const listed = remedies.slice(0, MOST_LISTED_COLUMNS);
  const list = menu(
    `listed-${listed[0].option}`,
    listed.map(({ effect }, place) => [String(place), capitalised(effect)]),
  );
  const among = listed.length < remedies.length ? `the first ${withCommas(listed.length)}` : withCommas(listed.length);
  const label = element('label', { for: list.id }, `Choose one of ${among}`);
  return element(
    'span',
    { class: 'typed' },
    label,
    list,
    button('Use', () => onAnswer(listed[list.selectedIndex]), 'quiet'),
  );
}

/** For a value that only the user knows. */
function typedRemedy({ option, effect }: Remedy, onAnswer: (answer: Answer) => void): HTMLElement {
  const id = `typed-${option}`;
  const box = textBox(id);
  // What was typed outlasts the answer to another question.
  box.value = byId<HTMLInputElement>(id)?.value ?? '';
  const error = element('span', { id: `${id}-error`, class: 'hint error', role: 'alert' });
  box.setAttribute('aria-describedby', error.id);
  const use = (): void => {
    try {
      const typed = box.value.trim();
      if (typed === '') throw new InputError(option, 'Fill this in first.');
      onAnswer({ option, value: option === 'topMean' ? meanIn(typed) : typed });
    } catch (slip) {
      if (!(slip instanceof InputError)) throw slip;
      error.textContent = slip.message;
      box.setAttribute('aria-invalid', 'true');
    }
  };
  box.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    use();
  });
  const label = element('label', { for: id }, capitalised(effect));
  return element('span', { class: 'typed' }, label, box, button('Use', use, 'quiet'), error);
}

function meanIn(typed: string): number {
  const mean = new TextReader('The mean', { schema: v.number() }).looseNumber(typed);
  if (typeof mean === 'number' && Number.isFinite(mean)) return mean;
  throw new InputError('topMean', 'The mean must be a number, such as 300000.');
}
