import { gameWords } from '../models/lookup.js';
import type { AnyResult } from './result.js';

/**
 * A result as the C exercise prints it, byte for byte. A game with deeds lists wealth in place of the balance.
 * Amounts that are not whole get two decimals.
 *
 * @example formatExercise(play({ players: 15, properties: 100 })).endsWith('after 5 rounds\n') // true
 */
export function formatExercise({ spec, players, measures, rounds }: AnyResult): string {
  const total = players.reduce((sum, { wealth }) => sum + wealth, 0);
  const max = players.reduce((most, { wealth }) => Math.max(most, wealth), Number.NEGATIVE_INFINITY);
  const money = players.every(({ wealth }) => Number.isInteger(wealth))
    ? String
    : (amount: number) => amount.toFixed(2);
  const ratio = measures.maxOverMean === null ? 'undefined' : printfDecimal(measures.maxOverMean);
  return [
    gameWords(spec.game).assets ? '      id     wealth' : '      id    balance',
    ...players.map(({ id, wealth }) => `${String(id).padStart(8)} ${money(wealth).padStart(8)}`),
    `average: ${printfDecimal(total / players.length)} max: ${money(max)}, max/average = ${ratio}`,
    `after ${rounds} rounds\n`,
  ].join('\n');
}

/** C's `%f`, which rounds an exact tie to the even digit where `toFixed` rounds it up. */
function printfDecimal(value: number): string {
  const tie = /^(-?\d+\.\d{5}[02468])50*$/.exec(value.toFixed(100));
  return tie === null ? value.toFixed(6) : tie[1];
}
