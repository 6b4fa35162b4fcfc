import type { Draft } from '../../files/draft.js';
import type { Plan } from '../plan.js';
import type { GameRow } from '../result.js';
import { columnsOf, toCsv } from './csv.js';
import { type FlatRow, tidyGame } from './tidy.js';

const ROWS_PER_WRITE = 1000;

/** Streams one row a game to a CSV or JSON file. */
export class GamesFile {
  private batch: FlatRow[] = [];
  private empty = true;
  /** Null for JSON. */
  private readonly columns: string[] | null;

  constructor(
    private readonly file: Pick<Draft, 'write'>,
    format: 'csv' | 'json',
    { cells, wanted }: Plan,
  ) {
    const measures = Object.fromEntries(wanted.measures.map((name) => [name, null])) as GameRow['measures'];
    const blanks = cells.map(({ rules }) =>
      tidyGame({ cell: 0, spec: rules, game: 0, seed: '', endedBy: 'bankruptcy', rounds: 0, measures }),
    );
    this.columns = format === 'csv' ? columnsOf(blanks) : null;
  }

  add(row: GameRow): void {
    if (this.batch.push(tidyGame(row)) === ROWS_PER_WRITE) this.flush();
  }

  end(): void {
    if (this.batch.length > 0) this.flush();
    if (this.columns === null) this.file.write('\n]\n');
  }

  private flush(): void {
    const { batch, columns, empty } = this;
    this.batch = [];
    this.empty = false;
    if (columns !== null) this.file.write(toCsv(batch, columns, empty));
    else this.file.write(`${empty ? '[' : ','}\n${batch.map((row) => JSON.stringify(row)).join(',\n')}`);
  }
}
