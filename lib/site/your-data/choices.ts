import { COLUMN_OPTIONS, type ColumnOption } from '../../data/options.js';
import type { ColumnView } from '../../data/view.js';
import { withCommas } from '../../input/text.js';
import { describe } from '../../input/validate.js';
import { byId, element } from '../forms/dom.js';
import type { Answer, Answers } from './answers.js';
import { chip } from './fields.js';
import { COLUMN_ROLES } from './roles.js';

const LAYOUTS = { blocks: 'One to a block of rows', columns: 'One to a column' };

/** For the answers that no menu shows. */
const WORDS: Record<string, (value: Answer['value']) => string> = {
  skip: (line) => `Line ${line} is left out`,
  keep: (line) => `Line ${line} is counted`,
  header: (line) => (line === 0 ? 'There are no headings' : `Line ${line} holds the headings`),
  sheet: (name) => `The sheet is ${describe(name)}`,
  decimal: (mark) => `The decimal mark is a ${mark}`,
  separator: (name) => (name === 'none' ? 'Each line is one cell' : `A ${name} starts a new column`),
  missing: (text) => `${describe(text)} means no value`,
  zero: (text) => `${text === '' ? 'A blank' : describe(text)} means 0`,
  topMean: (mean) => `The top bracket's mean is ${withCommas(Number(mean))}`,
  where: (pair) => Object.entries(Object(pair)).map(([name, text]) => `Only where ${name} is ${describe(text)}`)[0],
};
/** A longer list, such as of lines left out, is taken back as one. */
const MOST_CHIPS = 8;

/** The menus of what the columns and rows hold, and a list of the other answers, each of which can be taken back. */
export class Choices {
  private columns: ColumnView[] = [];

  constructor(
    private readonly answers: Answers,
    private readonly onChange: () => void,
  ) {
    for (const option of [...COLUMN_OPTIONS, 'kind', 'encoding']) {
      const control = byId<HTMLInputElement>(option);
      control.addEventListener('change', () => {
        this.take(option, control.value.trim());
        onChange();
      });
    }
  }

  offer(columns: ColumnView[]): void {
    this.columns = columns;
    for (const option of COLUMN_OPTIONS) {
      const entries = [
        ['', option === 'column' ? 'Automatic' : 'None'],
        ...columns.map((column) => [String(column.index + 1), nameOf(column)]),
        ...(option === 'by' ? Object.entries(LAYOUTS) : []),
      ];
      menuOf(option).replaceChildren(...entries.map(([value, text]) => element('option', { value }, text)));
    }
    byId('choices').hidden = columns.length === 0 && !this.answers.options.encoding;
    this.show();
  }

  /** Makes the form say what the answers do. */
  show(): void {
    const { options } = this.answers;
    for (const option of COLUMN_OPTIONS) {
      const column = this.columns.find(({ key, index }) => [key, index + 1].includes(options[option] ?? ''));
      menuOf(option).value = column ? String(column.index + 1) : (option === 'by' && options.groups) || '';
      if (column) menuOf(option).closest('details')?.setAttribute('open', '');
    }
    menuOf('kind').value = options.kind ?? 'people';
    const encoding = byId<HTMLInputElement>('encoding');
    if (document.activeElement !== encoding) encoding.value = options.encoding ?? '';

    const all = this.answers.all();
    const chips = Object.entries(WORDS).flatMap(([option, words]) => {
      const given = all.filter((answer) => answer.option === option);
      if (given.length <= MOST_CHIPS) return given.map((answer) => this.chipFor(answer, words(answer.value)));
      return [this.chipFor({ option }, `${words(given[0].value)}, and ${withCommas(given.length - 1)} more`)];
    });
    byId('answers').replaceChildren(...chips);
    byId('answered').hidden = Object.keys(options).length === 0;
  }

  private chipFor(answer: Answer, words: string): HTMLElement {
    return chip(words, 'Take back', () => {
      this.answers.takeBack(answer);
      this.onChange();
      // The chip has gone, and would take the keyboard's place with it.
      (byId('answered').hidden ? byId('column') : byId('undo')).focus({ preventScroll: true });
    });
  }

  private take(option: string, value: string): void {
    const { answers } = this;
    const column = this.columns.find(({ index }) => String(index + 1) === value);
    if (option === 'by') answers.give({ option: 'groups', value: value in LAYOUTS ? value : undefined });
    answers.give({ option, value: option in COLUMN_ROLES ? column?.key : value || undefined });
  }
}

export function nameOf({ heading, index, key }: ColumnView): string {
  if (!heading) return `Column ${index + 1}`;
  return typeof key === 'number' ? `${heading} (column ${index + 1})` : heading;
}

function menuOf(option: ColumnOption | 'kind'): HTMLSelectElement {
  return byId(option);
}
