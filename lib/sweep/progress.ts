import { withCommas } from '../input/text.js';

export interface Progress {
  games: number;
  totalGames: number;
  /** The share of the estimated work that is done. It is 1 in the last report, and only then. */
  fraction: number;
  elapsedSeconds: number;
  /** Null until there is enough to go on. */
  remainingSeconds: number | null;
}

const BAR_WIDTH = 24;

/** One line of text: a bar, the count of games and the time left. */
export function progressLine({ games, totalGames, fraction, elapsedSeconds, remainingSeconds }: Progress): string {
  const filled = Math.floor(fraction * BAR_WIDTH);
  const bar = '█'.repeat(filled) + '░'.repeat(BAR_WIDTH - filled);
  const count = `${withCommas(games)} of ${withCommas(totalGames)} games`;
  const left = remainingSeconds === null ? '' : `, ${duration(remainingSeconds)} left`;
  return `${bar} ${Math.floor(fraction * 100)}%  ${count}${fraction === 1 ? ` in ${duration(elapsedSeconds)}` : left}`;
}

function duration(seconds: number): string {
  const whole = Math.ceil(seconds);
  if (whole < 60) return `${whole} s`;
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  return `${Math.floor(whole / 3600)} h ${Math.floor((whole % 3600) / 60)} min`;
}
