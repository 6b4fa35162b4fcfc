import { asRecord, describe } from '../../input/validate.js';
import { notAsync } from '../failure.js';
import type { Traits } from '../match.js';
import { checkOwnName } from './names.js';

/** What a model's `traits` returned, checked and copied, since its state may go on changing. */
export function checkedTraits(returned: unknown, players: number): Traits {
  if (returned === undefined) throw new TypeError('traits must return an object: ({ state }) => ({ talent: … }).');
  const lists = Object.entries(asRecord(notAsync(returned, 'traits'), 'What traits returns'));
  return Object.fromEntries(
    lists.map(([name, list]) => [checkOwnName('trait', name, 'traits'), bySeat(`traits.${name}`, list, players)]),
  );
}

function bySeat(name: string, given: unknown, players: number): number[] {
  const list = Array.isArray(given) || ArrayBuffer.isView(given) ? Array.from(given as ArrayLike<number>) : null;
  if (list?.length !== players) {
    const got = list ? `a list of ${list.length}` : describe(given);
    throw new TypeError(`${name} must be a list with a number for each of the ${players} seats, got ${got}.`);
  }
  const bad = list.findIndex((value) => !Number.isFinite(value));
  // Adding 0 turns -0 into 0, as JSON would.
  if (bad < 0) return list.map((value) => value + 0);
  const hint = typeof list[bad] === 'boolean' ? ' Use list.map(Number), to count true as 1.' : '';
  throw new TypeError(`${name}[${bad}] must be a finite number, got ${describe(list[bad])}.${hint}`);
}
