import { distributionOf, RESIDUE } from './distribution.js';
import { giniOf } from './gini.js';

/** Up to this many values, comparing every pair beats sorting. */
const PAIRWISE_LIMIT = 32;
/** A key holds a value's index in its low bits. */
const INDEX_BITS = 14;
const SORT_LIMIT = 1 << INDEX_BITS;
/** Insertion is quadratic in a tight cluster, so past this an ordinary sort takes over. */
const MOVES_PER_VALUE = 16;
/** Keeps the scale of the keys finite. */
const SMALLEST_RANGE = 1e-300;
const DIGIT_BITS = 8;
const DIGITS = 1 << DIGIT_BITS;
const DIGIT_MASK = DIGITS - 1;

// Scratch space. V8 gives arrays that are module constants fixed addresses and lengths, as long as each
// function names them before its loops.
const FEW = new Float64Array(PAIRWISE_LIMIT);
const UNSORTED = new Float64Array(SORT_LIMIT);
const KEYS = new Int32Array(SORT_LIMIT);
const BY_LOW_DIGIT = new Int32Array(SORT_LIMIT);
const SORTED = new Float64Array(SORT_LIMIT);
const STARTS = new Int32Array(2 * DIGITS);

/** A tuned copy of `gini` and `maxOverMean` for a sweep's inner loop. A property test holds it equal to `measure`. */
export class QuickGini {
  /** NaN where the measure is undefined. */
  gini = Number.NaN;
  maxOverMean = Number.NaN;

  constructor(private readonly count: number) {}

  read(values: Float64Array): void {
    const count = this.count | 0;
    const few = FEW;
    let total = 0;
    let gross = 0;
    let max = 0;
    for (let i = 0; i < count; i++) {
      const value = values[i];
      few[i & (PAIRWISE_LIMIT - 1)] = value;
      total += value;
      gross += Math.abs(value);
      if (value > max) max = value;
    }
    if (total <= RESIDUE * gross && distributionOf(values) === null) total = 0;
    this.maxOverMean = total > 0 ? (max * count) / total : Number.NaN;
    if (total <= 0) this.gini = Number.NaN;
    else if (count <= PAIRWISE_LIMIT) this.gini = pairwiseDifferences(count) / (count * total);
    else if (sortQuickly(values, max)) this.gini = rankedDifferences(count) / (count * total);
    else {
      const distribution = distributionOf(values);
      this.gini = distribution === null ? Number.NaN : giniOf(distribution);
    }
  }
}

/** Over the values in FEW. Takes two at a time against all before them, which halves the passes. */
function pairwiseDifferences(count: number): number {
  const values = FEW;
  // From 0, V8 would bet that the sums stay whole, and test that at every step.
  let within = -0;
  let fromFirst = -0;
  let fromSecond = -0;
  for (let i = count & 1; i < count; i += 2) {
    const first = values[i];
    const second = values[i + 1];
    within += Math.abs(first - second);
    for (let j = 0; j < i; j++) {
      fromFirst += Math.abs(first - values[j]);
      fromSecond += Math.abs(second - values[j]);
    }
  }
  return within + fromFirst + fromSecond + 0;
}

/**
 * Sorts into SORTED: by radix on 16 bits of each value's place in the range, then by insertion for what is left.
 * False when the values do not suit that.
 */
function sortQuickly(values: Float64Array, max: number): boolean {
  const count = values.length | 0;
  if (count > SORT_LIMIT) return false;
  makeKeys(values, count, max);
  radixSort(count);
  return finishByInsertion(count);
}

/** Also leaves in STARTS where each low digit begins, and after those each high digit. */
function makeKeys(values: Float64Array, count: number, max: number): void {
  const unsorted = UNSORTED;
  const keys = KEYS;
  const starts = STARTS;
  unsorted.set(values);
  let min = max;
  for (let i = 0; i < count; i++) if (unsorted[i] < min) min = unsorted[i];
  const scale = (DIGITS * DIGITS - 1) / Math.max(max - min, SMALLEST_RANGE);
  starts.fill(0);
  for (let i = 0; i < count; i++) {
    const place = ((unsorted[i] - min) * scale) | 0;
    keys[i] = (place << INDEX_BITS) | i;
    starts[place & DIGIT_MASK]++;
    starts[DIGITS | (place >> DIGIT_BITS)]++;
  }
  for (let digit = 0, start = 0; digit < 2 * DIGITS; digit++) {
    if (digit === DIGITS) start = 0;
    const size = starts[digit];
    starts[digit] = start;
    start = (start + size) | 0;
  }
}

function radixSort(count: number): void {
  const unsorted = UNSORTED;
  const sorted = SORTED;
  const keys = KEYS;
  const byLowDigit = BY_LOW_DIGIT;
  const starts = STARTS;
  for (let i = 0; i < count; i++) {
    const key = keys[i];
    byLowDigit[starts[(key >> INDEX_BITS) & DIGIT_MASK]++] = key;
  }
  for (let i = 0; i < count; i++) {
    const key = byLowDigit[i];
    sorted[starts[DIGITS | (key >> (INDEX_BITS + DIGIT_BITS))]++] = unsorted[key & (SORT_LIMIT - 1)];
  }
}

function finishByInsertion(count: number): boolean {
  const sorted = SORTED;
  let movesLeft = MOVES_PER_VALUE * count;
  for (let i = 1; i < count; i++) {
    const value = sorted[i];
    if (sorted[i - 1] <= value) continue;
    let at = i;
    for (; at > 0 && sorted[at - 1] > value; at--) sorted[at] = sorted[at - 1];
    sorted[at] = value;
    movesLeft -= i - at;
    if (movesLeft < 0) return false;
  }
  return true;
}

function rankedDifferences(count: number): number {
  const sorted = SORTED;
  let sum = -0;
  for (let i = 1; i < count; i++) sum += (sorted[i] - sorted[i - 1]) * i * (count - i);
  return sum + 0;
}
