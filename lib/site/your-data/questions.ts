import * as v from 'valibot';
import type { Question, Remedy } from '../../data/table-error.js';
import { InputError } from '../../input/input-error.js';
import { TextReader } from '../../input/read-text.js';
import { capitalised } from '../../input/text.js';
import { button, buttonRow, byId, element, textBox } from '../forms/dom.js';
import type { Answer } from './answers.js';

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
    const ways = remedies.map((remedy) =>
      remedy.value === undefined
        ? typedRemedy(remedy, `typed-${remedy.option}`, answer)
        : button(capitalised(remedy.effect), () => answer(remedy), 'quiet'),
    );
    const row = buttonRow(ways);
    row.setAttribute('role', 'group');
    row.setAttribute('aria-labelledby', `question-${place}`);
    item.append(row);
    return item;
  });
  const problem = byId('problem');
  if (box.nextElementSibling !== problem) box.after(problem);
  problem.replaceChildren(...count, ...(items.length > 0 ? [element('ul', { id: 'remedies' }, ...items)] : []));
}

/** For a value that only the user knows. */
function typedRemedy({ option, effect }: Remedy, id: string, onAnswer: (answer: Answer) => void): HTMLElement {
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
