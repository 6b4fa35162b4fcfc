import { InputError } from '../../input/input-error.js';
import { badValue, oneOf } from '../../input/validate.js';
import type { AnyCell, AnySweep, Cell } from '../../sweep/result.js';
import { distinct, isRecord } from './numbers.js';

/** A sweep or a comparison, or some of its cells. */
export type Cells = AnySweep | AnyCell | readonly AnyCell[];

/** Cells, or several sets of them by name: `{ Ring: ringSweep, Board: boardSweep }`. */
export type SweepData = Cells | Readonly<Record<string, Cells>>;

export type GroupedCell = Cell & { group?: string };

function isCell(data: unknown): data is Cell {
  return isRecord(data) && isRecord(data.spec) && isRecord(data.stats);
}

function listOf(data: unknown): Cell[] | null {
  const list = [isRecord(data) && Array.isArray(data.cells) ? data.cells : data].flat();
  return list.length > 0 && list.every(isCell) ? list : null;
}

export function isSweepData(data: unknown): data is SweepData {
  return listOf(data) !== null || (isRecord(data) && Object.keys(data).length > 0 && Object.values(data).every(listOf));
}

export function cellsOf(data: SweepData): GroupedCell[] {
  checkAwaited(data);
  if (!isSweepData(data))
    throw badValue('data', 'the result of sweep() or compare(), or one or more of its cells', data);
  return (
    listOf(data) ?? Object.entries(data).flatMap(([group, set]) => cellsOf(set).map((cell) => ({ ...cell, group })))
  );
}

export function checkAwaited(data: unknown): void {
  if (isRecord(data) && typeof data.then === 'function') {
    throw new InputError('data', 'data is a promise. Put await before sweep() or compare().');
  }
}

export function optionOf(cell: GroupedCell, option: string): unknown {
  return option === 'group' || option === 'name' ? cell[option] : (cell.spec as Record<string, unknown>)[option];
}

export function keyOf(cell: GroupedCell, options: string[]): string {
  return JSON.stringify(options.map((option) => optionOf(cell, option)));
}

export function countValues(cells: GroupedCell[], options: string[]): number {
  return distinct(cells.map((cell) => keyOf(cell, options))).length;
}

/** Each of these stands for a whole set of rules. */
const NAMING_OPTIONS = ['group', 'name', 'game'];

/**
 * The options that tell the cells apart, beyond those `given`, in the order of the sweep's `vary`. One is left out if
 * it follows from a name, as a variant's rules do, or moves in step with an earlier one.
 */
export function variedOptions(cells: GroupedCell[], given: string[] = []): string[] {
  const inSpecs = distinct(cells.flatMap(({ spec }) => Object.keys(spec))).map((option) => {
    const keys = cells.map((cell) => keyOf(cell, [option]));
    return { option, changes: keys.filter((key, index) => key !== keys[index - 1]).length };
  });
  const slowestFirst = inSpecs.sort((a, b) => a.changes - b.changes).map(({ option }) => option);
  const follows = (option: string, from: string[]): boolean =>
    countValues(cells, [...from, option]) === countValues(cells, from);
  const kept = [...given];
  for (const option of distinct([...NAMING_OPTIONS, ...slowestFirst])) {
    const names = kept.filter((other) => NAMING_OPTIONS.includes(other));
    const isInStep = (other: string): boolean => follows(option, [other]) && follows(other, [option]);
    if (!follows(option, names) && !kept.some(isInStep)) kept.push(option);
  }
  return kept.slice(given.length);
}

/** Checks an option that the caller chose for an axis. */
export function checkOption(cells: GroupedCell[], axis: string, option: string): string {
  const held = distinct(cells.flatMap(({ spec }) => Object.keys(spec)));
  const allowed = ['group', 'name', ...held].filter((key) => cells.every((cell) => optionOf(cell, key) !== undefined));
  if (!allowed.includes(option)) throw badValue(axis, oneOf(allowed), option);
  return option;
}

export function isNumeric(cells: GroupedCell[], option: string): boolean {
  return cells.every((cell) => typeof optionOf(cell, option) === 'number');
}

/** The error for a chart of something that the sweep did not compute. */
export function notComputed(option: string, value: string): InputError {
  return new InputError(option, `The sweep did not compute what this needs. Add ${option}: ${value} to its spec.`);
}
