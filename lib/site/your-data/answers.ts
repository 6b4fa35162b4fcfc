import { withAnswer } from '../../data/answers.js';
import { COLUMN_OPTIONS, type ReadOptions } from '../../data/options.js';
import type { Remedy } from '../../data/table-error.js';
import type { ColumnView } from '../../data/view.js';

export type Answer = Pick<Remedy, 'option' | 'value'>;

/** How the user has said that the table is to be read. The menus, the rows and the questions all change this. */
export class Answers {
  options: ReadOptions = {};
  /** Columns were chosen for an earlier table, and this one may not have them. */
  private areCarried = false;

  /** With no value, the option is cleared. */
  give(answer: Answer): void {
    this.options = withAnswer(this.options, answer);
  }

  /** Takes one entry out of a list, or one column out of `where`, or else clears the option. */
  takeBack({ option, value }: Answer): void {
    const given = this.options[option as keyof ReadOptions];
    this.give({ option });
    if (typeof given !== 'object' || value === undefined) return;
    const rest = entriesOf(given).filter((entry) => JSON.stringify(entry) !== JSON.stringify(value));
    if (rest.length > 0)
      this.options = { ...this.options, [option]: Array.isArray(given) ? rest : Object.assign({}, ...rest) };
  }

  /** One for each entry of a list. */
  all(): Answer[] {
    return Object.entries(this.options).flatMap(([option, given]) =>
      entriesOf(given).map((value) => ({ option, value })),
    );
  }

  /** An edit may move every line, so it leaves the answers that name none. Another table leaves only the columns. */
  carryOver(isEdit: boolean): void {
    const lasts = (option: string): boolean =>
      isEdit ? !['skip', 'keep', 'header'].includes(option) : COLUMN_OPTIONS.some((name) => name === option);
    this.options = Object.fromEntries(Object.entries(this.options).filter(([option]) => lasts(option)));
    this.areCarried = true;
  }

  /** A choice outlives a change of table as long as its heading does. True if one did not. */
  dropLost(columns: ColumnView[]): boolean {
    if (!this.areCarried || columns.length === 0) return false;
    this.areCarried = false;
    const lost = COLUMN_OPTIONS.filter(
      (option) => option in this.options && !columns.some(({ key }) => key === this.options[option]),
    );
    for (const option of lost) this.give({ option });
    return lost.length > 0;
  }
}

function entriesOf(given: ReadOptions[keyof ReadOptions]): Answer['value'][] {
  if (typeof given !== 'object' || Array.isArray(given)) return [given ?? []].flat() as Answer['value'][];
  return Object.entries(given).map(([column, text]) => ({ [column]: String(text) }));
}
