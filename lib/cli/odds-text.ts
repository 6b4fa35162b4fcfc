import type { Seed } from '../dice/seed.js';
import { counted, money } from '../input/text.js';
import type { Share } from '../statistics/estimate.js';
import type { RulesFor } from '../sweep/result.js';
import { printable, wrapped } from './terminal/text.js';

export interface Odds {
  formatVersion: 1;
  /** Game k was `play({ ...spec, seed: `${seed}:${k}` })`. */
  spec: RulesFor<'official'>;
  seed: Seed;
  games: number;
  endedBy: Partial<Record<string, number>>;
  seats: { seat: number; name: string; strategy: string; wealth: number; winShare: Share }[];
}

export function oddsText({ spec, seed, games, endedBy, seats }: Odds): string {
  const width = Math.max('Player'.length, ...seats.map(({ name }) => name.length));
  const row = (name: string, bot: string, wealth: string, wins: string, interval: string): string =>
    `${name.padEnd(width)}  ${bot.padEnd(9)}${wealth.padStart(9)}${wins.padStart(10)}  ${interval}`.trimEnd();
  const rows = seats.map(({ seat, name, strategy, wealth, winShare: { share, ci95 } }) =>
    spec.start?.players[seat].bankrupt
      ? row(name, '-', money(0), 'bankrupt', '')
      : row(name, strategy, money(wealth), percent(share), ci95.map(percent).join(' to ')),
  );
  const { 'round-limit': unfinished, 'everyone-doubled': shared } = endedBy;
  return [
    wrapped(`From here, in ${counted(games, 'game')} with fresh dice (seed ${printable(String(seed))}):`),
    row('Player', 'Played by', 'Wealth', 'Wins', '95% interval'),
    ...rows,
    ...(unfinished
      ? [
          wrapped(
            `${percent(unfinished)} were stopped after ${counted(spec.maxRounds, 'more round')}, and the richest won.`,
          ),
        ]
      : []),
    ...(shared
      ? [wrapped(`In ${percent(shared)} everyone doubled their stake. Those wins are split equally above.`)]
      : []),
    '',
  ].join('\n');
}

/** A rare event is not rounded to never, nor a likely one to always. */
function percent(share: number): string {
  const text = (100 * share).toFixed(1);
  if (text === '0.0' && share > 1e-12) return '<0.1%';
  return text === '100.0' && share < 1 - 1e-12 ? '>99.9%' : `${text}%`;
}
