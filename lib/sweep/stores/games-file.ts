import type { Plan } from '../plan.js';
import type { GameRow } from '../result.js';
import { AtomicFile } from './atomic-file.js';
import { columnsOf, toCsv } from './csv.js';
import { type FlatRow, tidyGame } from './tidy.js';

const ROWS_PER_WRITE = 1000;

/** Streams one row a game to a CSV or JSON file, which takes its name only when the sweep is done. */
export class GamesFile {
  private batch: FlatRow[] = [];
  private empty = true;

  private constructor(
    private readonly file: AtomicFile,
    /** Null for JSON. */
    private readonly columns: string[] | null,
  ) {}

  static async open(path: string, format: 'csv' | 'json', { cells, wanted }: Plan): Promise<GamesFile> {
    const measures = Object.fromEntries(wanted.measures.map((name) => [name, null])) as GameRow['measures'];
    const blanks = cells.map(({ rules }) =>
      tidyGame({ cell: 0, spec: rules, game: 0, seed: '', endedBy: 'bankruptcy', rounds: 0, measures }),
    );
    return new GamesFile(await AtomicFile.open(path), format === 'csv' ? columnsOf(blanks) : null);
  }

  add(row: GameRow): Promise<void> | undefined {
    return this.batch.push(tidyGame(row)) < ROWS_PER_WRITE ? undefined : this.flush();
  }

  async commit(): Promise<void> {
    if (this.batch.length > 0) await this.flush();
    if (this.columns === null) await this.file.write('\n]\n');
    await this.file.commit();
  }

  discard(): Promise<void> {
    return this.file.discard();
  }

  private flush(): Promise<void> {
    const { batch, columns, empty } = this;
    this.batch = [];
    this.empty = false;
    if (columns !== null) return this.file.write(toCsv(batch, columns, empty));
    return this.file.write(`${empty ? '[' : ','}\n${batch.map((row) => JSON.stringify(row)).join(',\n')}`);
  }
}
