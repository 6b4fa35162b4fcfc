import { COLUMN_OPTIONS } from '../../../data/options.js';
import type { ColumnView, RowView } from '../../../data/view.js';
import { capitalised } from '../../../input/text.js';
import { button, buttonRow, byId, element, textBox } from '../../forms/dom.js';
import type { Answer, Answers } from '../answers.js';
import { nameOf } from '../choices.js';
import { COLUMN_ROLES } from '../roles.js';

const ROW_CHOICES = [
  { option: 'keep', role: 'person', words: 'Count it' },
  { option: 'skip', role: 'left out', words: 'Leave it out' },
  { option: 'header', role: 'headings', words: 'Take it as the headings' },
];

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

  onRow({ line, cells, role, reason }: RowView): void {
    const choices = ROW_CHOICES.filter((choice) => choice.role !== role).map(({ option, words }) =>
      // Left to itself, the reader would take the same line for the headings again.
      this.giving(
        words,
        role === 'headings' && option === 'keep' ? { option: 'header', value: 0 } : { option, value: line },
      ),
    );
    const given = this.answers
      .all()
      .filter(({ option, value }) => value === line && ROW_CHOICES.some((choice) => choice.option === option));
    this.open(`Line ${line}`, [
      element('p', { class: 'cells' }, cells.filter(Boolean).join(' | ')),
      ...(reason ? [element('p', {}, `${capitalised(role)}: ${reason}.`)] : []),
      buttonRow([...choices, ...this.takingBack('Take back my answer', given)]),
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
      element('p', {}, 'What does this column hold?'),
      element('p', { class: 'roles' }, ...choices),
      buttonRow(this.takingBack('Take back my answer', given)),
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

  private takingBack(words: string, given: Answer[]): HTMLElement[] {
    const takeBack = (): void => {
      for (const answer of given) this.answers.takeBack(answer);
    };
    return given.length > 0 ? [button(words, () => this.settle(takeBack), 'quiet')] : [];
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
