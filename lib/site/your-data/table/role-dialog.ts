import { isAmount, isMissing } from '../../../data/cells/amount.js';
import { COLUMN_OPTIONS } from '../../../data/options.js';
import type { Remedy } from '../../../data/table-error.js';
import type { ColumnView, RowView } from '../../../data/view.js';
import { capitalised } from '../../../input/text.js';
import { button, buttonRow, byId, element, textBox } from '../../forms/dom.js';
import type { Answer, Answers } from '../answers.js';
import { nameOf } from '../choices.js';
import type { Reading } from '../engine/messages.js';
import { COLUMN_ROLES, labelOf } from '../roles.js';

const LINE_OPTIONS = ['keep', 'skip', 'header'];

/** Asks what a row or a column is, once the user has pointed at it. */
export class RoleDialog {
  private readonly dialog = byId<HTMLDialogElement>('role');

  constructor(
    private readonly answers: Answers,
    private readonly onChange: () => void,
  ) {
    // A press beside the dialog lands on the dialog itself.
    this.dialog.addEventListener('click', ({ target }) => target === this.dialog && this.dialog.close());
  }

  onRow(row: RowView, reading: Reading): void {
    const { line, cells, role, reason } = row;
    const choices = choicesFor(row, reading).map((remedy) => this.giving(capitalised(remedy.effect), remedy));
    const given = this.answers.all().filter(({ option, value }) => value === line && LINE_OPTIONS.includes(option));
    this.open(`Line ${line}`, [
      element('p', { class: 'cells' }, cells.filter(Boolean).join(' | ')),
      ...(reason ? [element('p', {}, `${capitalised(role)}: ${reason}.`)] : []),
      buttonRow([...choices, ...this.takingBack(given)]),
    ]);
  }

  /** `cells` are some of those in the column. */
  onColumn(column: ColumnView, cells: string[]): void {
    const choices = COLUMN_OPTIONS.filter((option) => option !== column.role).map((option) => {
      const made = this.giving(COLUMN_ROLES[option].label, { option, value: column.key });
      made.append(element('small', {}, COLUMN_ROLES[option].hint));
      return made;
    });
    const given = this.answers
      .all()
      .filter(({ option, value }) =>
        option === 'where' ? column.key in Object(value) : option in COLUMN_ROLES && value === column.key,
      );
    this.open(nameOf(column), [
      element('p', {}, `${labelOf(column.role)}: ${column.reason}. Take it instead for:`),
      element('p', { class: 'roles' }, ...choices),
      buttonRow(this.takingBack(given)),
      this.aboutOneValue(column, cells),
    ]);
  }

  private aboutOneValue({ key, role }: ColumnView, cells: string[]): HTMLElement {
    const box = textBox('one-value');
    box.setAttribute('list', 'seen-values');
    const seen = [...new Set(cells)].filter(Boolean).map((value) => element('option', { value }));
    const typed = (words: string, answerFor: (text: string) => Answer): HTMLElement =>
      button(
        words,
        () => (box.value.trim() ? this.settle(() => this.answers.give(answerFor(box.value.trim()))) : box.focus()),
        'quiet',
      );
    const ways =
      role === 'column'
        ? [
            typed('It means no value', (value) => ({ option: 'missing', value })),
            typed('It means 0', (value) => ({ option: 'zero', value })),
          ]
        : [typed('Read only the rows that have it', (text) => ({ option: 'where', value: { [key]: text } }))];
    const label = element(
      'label',
      { for: box.id },
      role === 'column' ? 'A code or word in it, such as 9999999' : 'Or one value in it',
    );
    return element(
      'div',
      { class: 'one-value' },
      label,
      box,
      element('datalist', { id: 'seen-values' }, ...seen),
      buttonRow(ways),
    );
  }

  private giving(words: string, answer: Answer): HTMLElement {
    return button(words, () => this.settle(() => this.answers.give(answer)), 'quiet');
  }

  private takingBack(given: Answer[]): HTMLElement[] {
    const takeBack = (): void => {
      for (const answer of given) this.answers.takeBack(answer);
    };
    return given.length > 0 ? [button('Take back my answer', () => this.settle(takeBack), 'quiet')] : [];
  }

  private settle(change: () => void): void {
    this.dialog.close();
    change();
    this.onChange();
  }

  private open(title: string, content: HTMLElement[]): void {
    const cancel = buttonRow([button('Cancel', () => this.dialog.close(), 'quiet')]);
    this.dialog.replaceChildren(element('div', {}, element('h2', { id: 'role-title' }, title), ...content, cancel));
    this.dialog.showModal();
  }
}

/** Only what would change the row's role, with the remedies of any question about it first. */
function choicesFor({ line, cells, role }: RowView, { columns, drawn, questions }: Reading): Remedy[] {
  const asked = questions.filter(({ lines }) => lines?.includes(line)).flatMap(({ remedies }) => remedies);
  const amounts = columns.filter((column) => column.role === 'column').map(({ index }) => cells[drawn.indexOf(index)]);
  const blank = role === 'left out' && amounts.length === 1 && isMissing(amounts[0]) ? amounts[0] : undefined;
  const mayBePerson = ['total', 'note'].includes(role) && (amounts.length > 0 ? amounts : cells).some(isAmount);
  const isCountable = mayBePerson || asked.some(({ option }) => option === 'keep');
  const choices: (Remedy | false)[] = [
    ...asked.filter(({ option, value }) => value !== undefined && !LINE_OPTIONS.includes(option)),
    blank !== undefined && {
      option: 'zero',
      value: blank,
      effect: `count every ${blank ? `"${blank}"` : 'blank'} as 0`,
    },
    isCountable && { option: 'keep', value: line, effect: 'count it' },
    role !== 'left out' && { option: 'skip', value: line, effect: 'leave it out' },
    role === 'headings'
      ? { option: 'header', value: 0, effect: 'read the table with no headings' }
      : { option: 'header', value: line, effect: 'take it as the headings' },
  ];
  return choices.filter((choice) => choice !== false);
}
