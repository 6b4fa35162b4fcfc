import { type Cells, cellsOf, isSweepData, optionOf } from '../../charts/reading/cells.js';
import { pointOf, type Value } from '../../charts/reading/estimate.js';
import { distinct } from '../../charts/reading/numbers.js';
import { pointOfCell, type Quantity } from '../../charts/reading/quantity.js';
import { roundsOf } from '../../charts/sweeps/rounds.js';
import { isBuiltInStat } from '../../charts/wording/names.js';
import { InputError } from '../../input/input-error.js';
import { asRecord, badValue, describe } from '../../input/validate.js';
import type { AnyCell, Cell, RoundStats } from '../../sweep/result.js';
import { itemsOf } from './lists.js';

/** A result or some of its cells, whose game and statistics a picked cell keeps in its type. */
type CellsOf<Picked> = { cells: readonly Picked[] } | readonly Picked[] | Picked;

/**
 * The one cell with these options, or with this `name` in a comparison.
 *
 * @example cellWith(await sweep({ vary: { players: [2, 4] } }), { players: 4 }).stats.gini
 */
export function cellWith<Picked extends AnyCell>(
  data: CellsOf<Picked>,
  options: Readonly<Record<string, unknown>>,
): Picked;
export function cellWith(data: unknown, options: unknown): AnyCell {
  let cells = cellsOf(data as Cells);
  for (const [option, value] of Object.entries(asRecord(options, 'options'))) {
    const held = cells.map((cell) => optionOf(cell, option));
    cells = cells.filter((_, index) => value !== undefined && JSON.stringify(held[index]) === JSON.stringify(value));
    if (cells.length > 0) continue;
    const known = distinct(held.filter((other) => other !== undefined).map((other) => describe(other)));
    const help = known.length > 0 ? `There is ${known.join(', ')}` : 'It is not one of their options';
    throw new InputError(option, `No cell has ${option}: ${describe(value)}. ${help}.`);
  }
  if (cells.length === 1) return cells[0];
  throw new InputError('options', `${cells.length} cells have ${JSON.stringify(options)}. Name more options.`);
}

/**
 * A cell's statistics after one of the rounds in its `atRounds`.
 *
 * @example atRound((await sweep({ atRounds: [2, 20] })).cells[0], 20).carriedForward.gini
 */
export function atRound<ByRound extends string = never>(
  cell: AnyCell & { atRounds?: RoundStats<ByRound>[] },
  round: number,
): RoundStats<ByRound>;
export function atRound(cell: AnyCell, round: number): RoundStats {
  const cells = cellsOf(cell);
  if (cells.length > 1) throw new InputError('cell', `atRound takes one cell, got ${cells.length}. Use cellWith.`);
  const stages = roundsOf(cells[0]);
  const found = stages.find((stage) => stage.round === round);
  if (found) return found;
  const rounds = stages.map((stage) => stage.round).join(', ');
  throw badValue('round', `in the sweep's atRounds and within its maxRounds (${rounds})`, round);
}

/**
 * The cell with the most of a measure or an option, or the item for which a function gives most. The first wins a tie.
 *
 * @example highest(await sweep({ vary: { players: [4, 15] } }), 'gini').spec.players
 * @example highest(play().players, (player) => player.wealth).id
 */
export function highest<Picked extends AnyCell>(
  data: CellsOf<Picked>,
  by: Quantity | ((cell: Picked) => Value),
): Picked;
export function highest<Item>(items: ArrayLike<Item>, by: (item: Item, index: number) => Value): Item;
export function highest(data: unknown, by: unknown): unknown {
  return extreme('highest', data, by);
}

/**
 * As `highest`, for the least.
 *
 * @example lowest(['pear', 'fig', 'apple'], (word) => word.length) // 'fig'
 */
export function lowest<Picked extends AnyCell>(data: CellsOf<Picked>, by: Quantity | ((cell: Picked) => Value)): Picked;
export function lowest<Item>(items: ArrayLike<Item>, by: (item: Item, index: number) => Value): Item;
export function lowest(data: unknown, by: unknown): unknown {
  return extreme('lowest', data, by);
}

function extreme(helper: 'highest' | 'lowest', data: unknown, by: unknown): unknown {
  const isCells = isSweepData(data) || typeof by === 'string';
  const items = isCells ? cellsOf(data as Cells) : itemsOf(data as unknown[], helper);
  const read = typeof by === 'string' ? (cell: Cell) => valueIn(cell, by) : by;
  if (typeof read !== 'function') throw badValue('by', 'a function, or for cells a measure or an option', by);
  const sign = helper === 'highest' ? 1 : -1;
  let best: { item: unknown; score: number } | undefined;
  for (const [index, item] of items.entries()) {
    const { y } = pointOf(read(item, index), `${helper}'s value at index ${index}`);
    if (y !== null && (!best || sign * y > best.score)) best = { item, score: sign * y };
  }
  if (!best) throw new InputError('items', `${helper} has no value to choose from.`);
  return best.item;
}

function valueIn(cell: Cell, name: string): unknown {
  if (Object.hasOwn(cell.stats, name)) return Object(cell.stats)[name];
  const isQuantity = name === 'ended' || Object.hasOwn(cell.endedBy, name) || isBuiltInStat(name);
  const value = optionOf(cell, name) ?? (isQuantity ? pointOfCell(cell, name).y : undefined);
  if (value === undefined) throw badValue('by', 'a measure, an ending or an option of these cells', name);
  return value;
}
