import { allowedBy, badValue, countField, validate } from '../../../input/validate.js';
import { ring } from '../model.js';
import { landingChances, relaxationTime } from './landing.js';

const RING_SIZE = { properties: ring.options.properties.schema };
const WALK_FIELDS = { ...RING_SIZE, rounds: countField(Number.MAX_SAFE_INTEGER, undefined, 0) };

interface Walk {
  /** How many squares the ring has: 100 unless given. */
  properties?: number;
  /** How many rolls the player has made, from 0. */
  rounds: number;
}

/**
 * The exact chance that a player of the ring game stands on each square after `rounds` rounds. No rule changes it,
 * but it takes no account of games that end sooner or of players who are eliminated.
 *
 * @example landingDistribution({ properties: 40, rounds: 1 })[7] // 0.1667: six throws in 36 make seven
 */
export function landingDistribution(walk: Walk): number[] {
  return Array.from(chancesOf(walk));
}

/**
 * How far `landingDistribution` is from uniform, in total variation: the share of the probability that would have to
 * move. It starts near 1 and falls to 0.
 *
 * @example distanceFromUniform({ properties: 100, rounds: 0 }) // 0.99
 */
export function distanceFromUniform(walk: Walk): number {
  const chances = chancesOf(walk);
  return chances.reduce((sum, chance) => sum + Math.abs(chance - 1 / chances.length), 0) / 2;
}

/**
 * The rounds that positions take to mix: in the end, `distanceFromUniform` falls by a factor of e in this time
 * (the relaxation time). About `properties ** 2 / 115`.
 *
 * @example Math.round(mixingTime({ properties: 100 })) // 87
 */
export function mixingTime(size: Pick<Walk, 'properties'> = {}): number {
  return relaxationTime(validate<Required<Walk>>(RING_SIZE, size, "mixingTime's argument").properties);
}

function chancesOf(walk: Walk): Float64Array {
  const { properties, rounds } = validate<Required<Walk>>(WALK_FIELDS, walk, '{ properties, rounds }');
  if (rounds === undefined) throw badValue('rounds', allowedBy(WALK_FIELDS.rounds), rounds);
  return landingChances(properties, rounds);
}
