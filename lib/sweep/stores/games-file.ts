import { csvHeader, toCsv } from '../../files/csv.js';
import type { Draft } from '../../files/draft.js';
import type { FlatRow } from '../../files/flat-row.js';
import type { Plan } from '../planning/plan.js';
import { watchedRounds } from '../planning/request.js';
import type { AnyGameRow } from '../result.js';
import { tidyGame } from './tidy.js';

/** Streams one row a game to a CSV or JSON file. */
export class GamesFile {
  private batch: FlatRow[] = [];
  private empty = true;
  private readonly rowsPerWrite: number;
  /** Null for JSON. */
  private readonly columns: string[] | null;

  constructor(
    private readonly file: Pick<Draft, 'write'>,
    format: 'csv' | 'json',
    plan: Plan,
  ) {
    this.columns = format === 'csv' ? columnsFor(plan) : null;
    this.rowsPerWrite = plan.request.detailedRows ? 10 : 1000;
    if (this.columns)
      file.write(
        csvHeader(
          this.columns,
          plan.seed,
          plan.cells.map(({ rules }) => rules),
        ),
      );
  }

  add(row: AnyGameRow): void {
    if (this.batch.push(tidyGame(row)) === this.rowsPerWrite) this.flush();
  }

  end(): void {
    if (this.batch.length > 0) this.flush();
    if (this.columns === null) this.file.write('\n]\n');
  }

  private flush(): void {
    const { batch, columns, empty } = this;
    this.batch = [];
    this.empty = false;
    if (columns !== null) this.file.write(toCsv(batch, columns, false));
    else this.file.write(`${empty ? '[' : ','}\n${batch.map((row) => JSON.stringify(row)).join(',\n')}`);
  }
}

function columnsFor({ cells, request }: Plan): string[] {
  const blank = (names: string[]) => Object.fromEntries(names.map((name) => [name, null])) as AnyGameRow['measures'];
  const columns = new Set<string>();
  for (const { rules } of cells) {
    const wealth = request.detailedRows ? new Array(rules.players).fill(0) : undefined;
    const row = tidyGame({
      ...{ cell: 0, spec: rules, game: 0, seed: '', endedBy: '', rounds: 0, wealth },
      measures: blank([...request.measures, ...request.statistics]),
      atRounds:
        wealth && watchedRounds(request, rules).map((round) => ({ round, measures: blank(request.measures), wealth })),
    });
    for (const column of Object.keys(row)) columns.add(column);
  }
  return [...columns];
}
