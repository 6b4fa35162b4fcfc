import { InputError } from '../../input/input-error.js';
import { withCommas } from '../../input/text.js';
import { collectorsFor } from '../collectors/list.js';
import type { Plan } from './plan.js';

/** JSON is read as one string, and V8's longest is 537 million characters. */
const MOST_JSON_BYTES = 500e6;

/** Bytes for each kind of thing in a result. In JSON they allow for indents and for numbers of full length. */
const IN_JSON = { option: 32, estimates: 320, summaries: 560 };
const IN_MEMORY = { option: 16, estimates: 230, summaries: 480 };
/** A summary of the cell in play also has a histogram, which seldom fills more buckets than this. */
const USUAL_BUCKETS = 2500;
const BUCKET_BYTES = 16;
/** The rest is for the games, and for turning the result into text. */
const SHARE_OF_HEAP = 0.6;

const LESS = 'fewer cells, players or atRounds, or leave out bySeat or lorenz.';

/** Refuses, before any game is played, a result that would outgrow a heap of this size. */
export function checkFitsMemory(plan: Plan, heapBytes: number): void {
  const { total, mostSummaries } = bytesOf(plan, IN_MEMORY);
  const needed = total + mostSummaries * Math.min(plan.games, USUAL_BUCKETS) * BUCKET_BYTES;
  const room = heapBytes * SHARE_OF_HEAP;
  if (needed <= room) return;
  const sizes = `about ${megabytes(needed)} of memory, and there is room for ${megabytes(room)}`;
  throw new InputError('vary', `The result would take ${sizes}. Use ${LESS}`);
}

export function jsonBytesOf(plan: Plan): number {
  return bytesOf(plan, IN_JSON).total;
}

export function checkFitsJson(bytes: number): void {
  if (bytes <= MOST_JSON_BYTES) return;
  const sizes = `would pass ${megabytes(MOST_JSON_BYTES)}, which is the most that loadSweep can open`;
  throw new InputError('format', `As JSON, the result ${sizes}. Save it as CSV. Or: use ${LESS}`);
}

function bytesOf({ cells, request }: Plan, bytes: typeof IN_JSON): { total: number; mostSummaries: number } {
  let total = 0;
  let mostSummaries = 0;
  for (const cell of cells) {
    const subject = { ...cell, request };
    const sizes = collectorsFor(subject).map((collector) => collector.size(subject));
    const count = (kind: 'estimates' | 'summaries'): number => sizes.reduce((sum, size) => sum + (size[kind] ?? 0), 0);
    total += leavesOf(cell.rules) * bytes.option;
    total += count('estimates') * bytes.estimates + count('summaries') * bytes.summaries;
    mostSummaries = Math.max(mostSummaries, count('summaries'));
  }
  return { total, mostSummaries };
}

function leavesOf(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 1;
  return Object.values(value).reduce((sum: number, item) => sum + leavesOf(item), 1);
}

function megabytes(bytes: number): string {
  return `${withCommas(Math.round(bytes / 1e6))} MB`;
}
