import { mergeSamples, type Sample } from '../../statistics/sample.js';
import type { Subject } from '../planning/request.js';
import type { AnyCell } from '../result.js';
import { COLLECTORS } from './list.js';

/** Counts and samples from some games of one cell. Checkpoints store this. */
export interface Tally {
  games: number;
  turns: number;
  /** By the name of each collector. */
  parts: Record<string, unknown>;
}

/** A part that only one of them has, as from an earlier release's checkpoint, would miss games, and is dropped. */
export function mergeTallies(a: Tally, b: Tally): Tally {
  const shared = Object.keys(b.parts).filter((name) => name in a.parts);
  const parts = Object.fromEntries(shared.map((name) => [name, merge(a.parts[name], b.parts[name])]));
  return { games: a.games + b.games, turns: a.turns + b.turns, parts };
}

/** Counts add up and samples merge, wherever they stand in a part. */
function merge(a: unknown, b: unknown): unknown {
  if (a === undefined || b === undefined) return a ?? b;
  if (typeof a === 'number') return a + (b as number);
  if (Array.isArray(a)) return a.map((item, index) => merge(item, (b as unknown[])[index]));
  if (Array.isArray((a as Sample).buckets)) return mergeSamples(a as Sample, b as Sample);
  const [left, right] = [a, b] as Record<string, unknown>[];
  return Object.fromEntries(Object.keys({ ...left, ...right }).map((key) => [key, merge(left[key], right[key])]));
}

export function cellOf(subject: Subject, { games, turns, parts }: Tally): AnyCell {
  const { name, rules, request } = subject;
  const rotation = request.rotateSeats && { rotateSeats: true };
  const cell = { ...(name !== undefined && { name }), spec: rules, ...rotation, games, turns } as unknown as AnyCell;
  for (const collector of COLLECTORS) {
    if (collector.name in parts) collector.report(parts[collector.name], cell, subject);
  }
  return cell;
}
