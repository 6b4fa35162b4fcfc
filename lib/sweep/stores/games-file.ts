import { csvHeader, toCsv } from '../../files/csv.js';
import type { Draft } from '../../files/draft.js';
import type { FlatRow } from '../../files/flat-row.js';
import { InputError } from '../../input/input-error.js';
import type { Traits } from '../../models/match.js';
import { seatedGame } from '../planning/own-code.js';
import type { Plan } from '../planning/plan.js';
import type { CellRules } from '../planning/request.js';
import { watchedRounds } from '../planning/request.js';
import { plainGames } from '../playing/plain-games.js';
import type { AnyGameRow } from '../result.js';
import { tidyGame } from './tidy.js';

/** Streams one row a game to a CSV or JSON file. */
export class GamesFile {
  private batch: FlatRow[] = [];
  private empty = true;
  private readonly rowsPerWrite: number;
  /** Null for JSON. */
  private readonly columns: Set<string> | null;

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
          [...this.columns],
          plan.seed,
          plan.cells.map(({ rules }) => rules),
        ),
      );
  }

  add(row: AnyGameRow): void {
    const flat = tidyGame(row);
    const stray = row.traits && Object.keys(flat).find((column) => this.columns?.has(column) === false);
    if (stray) {
      const fault = `The game with the seed "${row.seed}" has a trait that the first lacks, so the CSV has no column ${stray}`;
      throw new InputError('traits', `${fault}. Give every game the same traits, or write JSON.`);
    }
    if (this.batch.push(flat) === this.rowsPerWrite) this.flush();
  }

  end(): void {
    if (this.batch.length > 0) this.flush();
    if (this.columns === null) this.file.write('\n]\n');
  }

  private flush(): void {
    const { batch, columns, empty } = this;
    this.batch = [];
    this.empty = false;
    if (columns !== null) this.file.write(toCsv(batch, [...columns], false));
    else this.file.write(`${empty ? '[' : ','}\n${batch.map((row) => JSON.stringify(row)).join(',\n')}`);
  }
}

function columnsFor(plan: Plan): Set<string> {
  const { cells, request } = plan;
  const blank = (names: string[]) => Object.fromEntries(names.map((name) => [name, null])) as AnyGameRow['measures'];
  const columns = new Set<string>();
  for (const { rules } of cells) {
    const wealth = request.detailedRows ? new Array(rules.players).fill(0) : undefined;
    const row = tidyGame({
      ...{ cell: 0, spec: rules, game: 0, seed: '', endedBy: '', rounds: 0, wealth },
      traits: wealth && firstTraits(plan, rules),
      measures: blank([...request.measures, ...request.statistics]),
      atRounds:
        wealth &&
        watchedRounds(request, rules).map((round) => ({
          round,
          measures: blank([...request.measures, ...(request.roundStatistics ?? [])]),
          wealth,
        })),
    });
    for (const column of Object.keys(row)) columns.add(column);
  }
  return columns;
}

/** A model names its traits only as a game ends. */
function firstTraits({ seed, code }: Plan, rules: CellRules): Traits | undefined {
  const game = seatedGame(rules, code);
  if (!game.model.simulation(game.rules).traits) return undefined;
  let first: Traits | undefined;
  const run = { seed: String(seed), firstGame: 0, games: 1, stops: [rules.maxRounds], rotateSeats: false };
  Array.from(plainGames(game, { ...run, readsTraits: true }, (_, { traits }) => (first = traits?.[0])));
  return first;
}
