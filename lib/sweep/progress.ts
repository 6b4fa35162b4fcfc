import { withCommas } from '../input/text.js';

export interface Timing {
  /** The share of the estimated work that is done. It is 1 in the last report, and only then. */
  fraction: number;
  elapsedSeconds: number;
  /** Null until there is enough to go on. */
  remainingSeconds: number | null;
}

export interface Progress extends Timing {
  games: number;
  totalGames: number;
}

const BAR_WIDTH = 24;

/** One line of text: a bar, any count of games, and the time left. */
export function progressLine(progress: Timing & Partial<Progress>): string {
  const { games = 0, totalGames, fraction, elapsedSeconds, remainingSeconds } = progress;
  const filled = Math.floor(fraction * BAR_WIDTH);
  const bar = '█'.repeat(filled) + '░'.repeat(BAR_WIDTH - filled);
  const count = totalGames === undefined ? '' : `  ${withCommas(games)} of ${withCommas(totalGames)} games`;
  const left = remainingSeconds === null ? '' : `, ${duration(remainingSeconds)} left`;
  return `${bar} ${Math.floor(fraction * 100)}%${count}${fraction === 1 ? ` in ${duration(elapsedSeconds)}` : left}`;
}

function duration(seconds: number): string {
  const whole = Math.ceil(seconds);
  if (whole < 60) return `${whole} s`;
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  return `${Math.floor(whole / 3600)} h ${Math.floor((whole % 3600) / 60)} min`;
}
