import type { Ending } from '../models/endings.js';
import { shareOf } from '../statistics/intervals.js';
import { estimateOf, mergeSamples, type Sample, summaryOf } from '../statistics/sample.js';
import type { PlannedCell } from './plan.js';
import type { Cell, MeasureSummaries, Stats } from './result.js';
import { lorenzShares, type Wanted, watchedRounds } from './wanted.js';

export const ENDINGS: readonly Ending[] = ['bankruptcy', 'round-limit', 'last-player', 'all-sold'];

/** Counts and samples from some games of one cell. Lists are empty for what was not asked for. Checkpoints store this. */
export interface Tally {
  games: number;
  turns: number;
  /** In the order of ENDINGS. */
  endings: number[];
  /** The wanted measures, then the rounds. */
  stats: Sample[];
  differences: Sample[];
  seats: { wins: number; outrightWins: number; wealthShare: Sample }[];
  lorenz: Sample[];
  rounds: { running: number; whileRunning: Sample[]; carriedForward: Sample[]; lorenz: Sample[] }[];
}

/** Counts add up and samples merge, wherever they stand in a tally. */
export function merge<T>(a: T, b: T): T {
  if (typeof a === 'number') return (a + (b as number)) as T;
  if (Array.isArray(a)) return a.map((item, index) => merge(item, (b as unknown[])[index])) as T;
  if ('squares' in (a as object)) return mergeSamples(a as Sample, b as Sample) as T;
  return Object.fromEntries(
    Object.entries(a as object).map(([key, part]) => [key, merge(part, b[key as keyof T])]),
  ) as T;
}

export function cellOf({ rules, name, baseline }: PlannedCell, wanted: Wanted, tally: Tally): Cell {
  const { games, turns } = tally;
  const names = [...wanted.measures, 'rounds'];
  const named = <T extends MeasureSummaries>(samples: Sample[]): T =>
    Object.fromEntries(samples.map((sample, index) => [names[index], summaryOf(sample)])) as T;
  const endings = tally.endings.map((count) => shareOf(count, games));
  const byEnding = <T>(values: T[]): Record<Ending, T> =>
    Object.fromEntries(ENDINGS.map((ending, index) => [ending, values[index]])) as Record<Ending, T>;
  const shares = lorenzShares(wanted, rules);
  const curve = <T>(points: T[]): ({ populationShare: number } & T)[] =>
    points.map((point, index) => ({ populationShare: shares[index], ...point }));

  const cell: Cell = {
    ...(name !== undefined && { name }),
    spec: rules,
    games,
    turns,
    endedBy: byEnding(endings.map(({ share }) => share)),
    endedByCi95: byEnding(endings.map(({ ci95 }) => ci95)),
    stats: named<Stats>(tally.stats),
  };
  if (baseline !== undefined) cell.difference = named<Stats>(tally.differences);
  if (wanted.bySeat) {
    cell.seats = tally.seats.map(({ wins, outrightWins, wealthShare }, seat) => ({
      seat,
      winShare: shareOf(wins, games),
      outrightWinShare: shareOf(outrightWins, games),
      wealthShare: estimateOf(wealthShare),
    }));
  }
  if (wanted.lorenz) cell.lorenz = curve(tally.lorenz.map(summaryOf));
  if (wanted.atRounds.length > 0) {
    const rounds = watchedRounds(wanted, rules);
    cell.atRounds = tally.rounds.map(({ running, whileRunning, carriedForward, lorenz }, index) => ({
      round: rounds[index],
      running: shareOf(running, games),
      whileRunning: named(whileRunning),
      carriedForward: named(carriedForward),
      ...(wanted.lorenz && { lorenz: curve(lorenz.map(estimateOf)) }),
    }));
  }
  return cell;
}
