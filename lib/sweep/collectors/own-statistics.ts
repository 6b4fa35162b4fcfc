import { streamSeed } from '../../dice/seed.js';
import { InputError } from '../../input/input-error.js';
import { asRecord, badValue, describe } from '../../input/validate.js';
import type { Ending } from '../../models/endings.js';
import { callOwnCode, notAsync } from '../../models/failure.js';
import type { Pausable } from '../../models/kernel.js';
import type { BasicRules } from '../../models/model.js';
import { checkOwnName } from '../../models/own/names.js';
import type { Sample } from '../../statistics/sample.js';
import { type CellRules, seatedGame } from '../planning/own-code.js';
import type { Plan, PlannedCell } from '../planning/plan.js';
import type { Chunk, ChunkOutcome } from '../playing/chunk.js';
import { rotatedRules } from '../playing/rotation.js';
import type { Rules } from '../result.js';
import { type Rows, wealthOf } from './rows.js';
import { sampleOfColumn } from './samples.js';

// A statistic may be a closure, which cannot leave its thread. So runners send back wealth, and it is read here.

/** One game of a sweep, as a statistic of your own sees it. */
export interface PlayedGame<GameRules = Rules> {
  /** By seat, at the end. */
  wealth: number[];
  /** By seat, after one of the sweep's `atRounds`, or at the end if the game was over by then. */
  wealthAt(round: number): number[];
  rounds: number;
  endedBy: Ending;
  spec: GameRules;
  seed: string;
}

/** A number for one game, or null to skip the game. */
export type Statistic<GameRules = BasicRules> = (game: PlayedGame<GameRules>) => number | null;

/** Past this, the squares behind a standard error would overflow. */
const LARGEST = 1e140;

export function checkStatistics(input: unknown, cells: PlannedCell[]): Record<string, Statistic> {
  const statistics = { ...asRecord(input, 'statistics') };
  for (const [name, statistic] of Object.entries(statistics)) {
    checkOwnName('statistic', name, 'statistics');
    if (typeof statistic !== 'function') throw badValue(`statistics.${name}`, 'a function of one game', statistic);
    if (cells.some(({ rules }) => Object.hasOwn(rules, name))) {
      throw new InputError('statistics', `Your statistic cannot be named "${name}", which is an option of the game.`);
    }
  }
  return statistics as Record<string, Statistic>;
}

/** Adds the user's statistics to a chunk's tally and rows. */
export function* addOwnStatistics(plan: Plan, chunk: Chunk, outcome: ChunkOutcome): Pausable<void> {
  const { tally, rows, baselineRows } = outcome;
  if (rows === undefined) return;
  const { stats, differences } = tally.parts as Record<string, Record<string, Sample>>;
  for (const name of chunk.request.statistics) {
    const values = yield* columnOf(name, plan, chunk.firstGame, chunk.rules, rows);
    rows.measures[name] = values;
    stats[name] = sampleOfColumn(values);
    if (!chunk.baseline || !baselineRows) continue;
    differences[name] = sampleOfColumn(
      values,
      yield* columnOf(name, plan, chunk.firstGame, chunk.baseline, baselineRows),
    );
  }
  if (!chunk.request.detailedRows)
    outcome.rows = { ...rows, wealth: undefined, winners: undefined, atRounds: undefined };
}

function* columnOf(
  name: string,
  plan: Plan,
  firstGame: number,
  rules: CellRules,
  rows: Rows,
): Pausable<(number | null)[]> {
  const { atRounds, rotateSeats } = plan.request;
  const { model } = seatedGame(rules, plan.code);
  // A copy, so that no statistic can change the rules of later games.
  const spec = structuredClone(rules);
  const values: (number | null)[] = [];
  const where = (): string => `in your statistic ${name}`;
  for (let game = 0; game < rows.rounds.length; game++) {
    const seed = streamSeed(plan.seed, firstGame + game);
    callOwnCode({ game: rules.game, seed, where }, () => {
      const value = plan.statistics[name]({
        wealth: wealthOf(rows, game, rules.players),
        wealthAt(round) {
          const stop = atRounds.indexOf(round);
          if (stop < 0) throw new RangeError(`wealthAt(${describe(round)}) needs that round in the sweep's atRounds.`);
          return wealthOf(rows.atRounds?.[stop] ?? rows, game, rules.players);
        },
        rounds: rows.rounds[game],
        endedBy: rows.endedBy[game],
        spec: rotateSeats ? rotatedRules(model, spec, firstGame + game) : spec,
        seed,
      });
      values.push(checkedValue(value));
    });
    if (game % 16 === 0) yield;
  }
  return values;
}

function checkedValue(value: unknown): number | null {
  if (value === null) return null;
  if (typeof value === 'number' && Math.abs(value) <= LARGEST) return value + 0;
  notAsync(value, 'statistics');
  const hint = typeof value === 'boolean' ? ' Put it inside Number(…), to count true as 1.' : '';
  const range = Number.isFinite(value) ? ` within ±${LARGEST}` : '';
  throw new TypeError(
    `A statistic must return a number${range}, or null to skip the game, got ${describe(value)}.${hint}`,
  );
}
