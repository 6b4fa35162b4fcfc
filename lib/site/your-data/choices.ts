import type { Column } from '../../data/layout/columns.js';
import { COLUMN_OPTIONS, type ColumnOption, type ReadOptions } from '../../data/options.js';
import type { Remedy } from '../../data/table-error.js';
import { byId, element } from '../forms/dom.js';

/** The menus of columns, and the reader's answers to what a table left open. */
export class Choices {
  private answers: ReadOptions = {};
  private columns: Column[] = [];

  /** What is needed to find the columns. */
  layout(): ReadOptions {
    return { ...this.answers, encoding: byId<HTMLInputElement>('encoding').value.trim() || undefined };
  }

  picked(): ReadOptions {
    return Object.fromEntries(COLUMN_OPTIONS.map((option) => [option, Number(menuOf(option).value) || undefined]));
  }

  /** A choice outlives a change of table as long as its heading does. */
  offer(columns: Column[]): void {
    const kept = COLUMN_OPTIONS.map((option) =>
      this.columns.find(({ index }) => index + 1 === Number(menuOf(option).value)),
    );
    this.columns = columns;
    for (const [place, option] of COLUMN_OPTIONS.entries()) {
      const entries = columns.map(({ index, heading }) =>
        element('option', { value: String(index + 1) }, heading || `Column ${index + 1}`),
      );
      menuOf(option).replaceChildren(
        element('option', { value: '' }, option === 'column' ? 'Automatic' : 'None'),
        ...entries,
      );
      const same = columns.filter(({ name }) => name === kept[place]?.name);
      const column = same.find(({ index }) => index === kept[place]?.index) ?? same[0];
      if (column) menuOf(option).value = String(column.index + 1);
    }
    byId('choices').hidden = false;
  }

  settle({ option, value }: Pick<Remedy, 'option' | 'value'>): void {
    if (COLUMN_OPTIONS.includes(option as ColumnOption)) {
      const named = this.columns.find(({ heading }) => heading === value);
      menuOf(option as ColumnOption).value = String(named ? named.index + 1 : value);
    } else if (option === 'skip' || option === 'keep') {
      this.remember({ ...this.answers, [option]: [this.answers[option] ?? [], Number(value)].flat() });
    } else this.remember({ ...this.answers, [option]: value });
  }

  /** An edit may move every line, so it leaves only the answers that name none. */
  forget(isEdit = false): void {
    const { skip: _, keep: __, header: ___, ...lasting } = this.answers;
    this.remember(isEdit ? lasting : {});
  }

  private remember(answers: ReadOptions): void {
    this.answers = answers;
    byId('undo').hidden = Object.keys(answers).length === 0;
  }
}

function menuOf(option: ColumnOption): HTMLSelectElement {
  return byId(option);
}
