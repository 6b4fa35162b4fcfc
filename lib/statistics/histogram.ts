/**
 * Counts of values cut to 11 significant bits, as `[bucket, count, bucket, count, ...]` in ascending order.
 * So a quantile is within 0.1% of the sample's, whole numbers to 2,048 are exact, and size barely grows with games.
 */
export type Buckets = number[];

const FRACTION_BITS = 10;
const PAGE_SIZE = 1 << FRACTION_BITS;
/** The high word of a double has 20 bits of fraction. */
const DROPPED_BITS = 20 - FRACTION_BITS;
const BITS = new DataView(new ArrayBuffer(8));

function bucketOf(value: number): number {
  BITS.setFloat64(0, value, true);
  const magnitude = (BITS.getInt32(4, true) & 0x7fff_ffff) >> DROPPED_BITS;
  return value < 0 ? 0 - magnitude : magnitude;
}

function valueIn(bucket: number): number {
  BITS.setInt32(0, 0, true);
  BITS.setInt32(4, Math.abs(bucket) << DROPPED_BITS, true);
  return Math.sign(bucket) * BITS.getFloat64(0, true);
}

/** A page for each power of two that a double can have, on each side of zero. */
const PAGES = 1 << 12;

const MOST_WAITING = 256;

/** Values wait in a list, and are counted a batch at a time. A sweep may have thousands that never fill one batch. */
export class Histogram {
  private readonly waiting: number[] = [];
  private waitingCount = 0;
  private pages: Pages | null = null;

  add(value: number): void {
    this.waiting[this.waitingCount++] = bucketOf(value);
    if (this.waitingCount === MOST_WAITING) this.countWaiting();
  }

  buckets(): Buckets {
    if (this.pages !== null) return this.countWaiting().buckets();
    const buckets: Buckets = [];
    for (const bucket of new Int32Array(this.waiting).sort()) {
      if (buckets.at(-2) === bucket) buckets[buckets.length - 1]++;
      else buckets.push(bucket, 1);
    }
    return buckets;
  }

  private countWaiting(): Pages {
    this.pages ??= new Pages();
    for (let index = 0; index < this.waitingCount; index++) this.pages.add(this.waiting[index]);
    this.waitingCount = 0;
    return this.pages;
  }
}

class Pages {
  /** For each page, its place in `counts`, from 1. It is 0 until a value falls on that page. */
  private readonly places = new Uint16Array(PAGES);
  private counts = new Int32Array(2 * PAGE_SIZE);
  private pagesUsed = 0;

  add(bucket: number): void {
    const page = (bucket >> FRACTION_BITS) + PAGES / 2;
    const place = this.places[page] || this.open(page);
    this.counts[((place - 1) << FRACTION_BITS) | (bucket & (PAGE_SIZE - 1))]++;
  }

  buckets(): Buckets {
    const { places, counts } = this;
    const buckets: Buckets = [];
    for (let page = 0; page < PAGES; page++) {
      for (let slot = 0; places[page] > 0 && slot < PAGE_SIZE; slot++) {
        const count = counts[(places[page] - 1) * PAGE_SIZE + slot];
        if (count > 0) buckets.push((page - PAGES / 2) * PAGE_SIZE + slot, count);
      }
    }
    return buckets;
  }

  private open(page: number): number {
    if (this.pagesUsed * PAGE_SIZE === this.counts.length) {
      const larger = new Int32Array(2 * this.counts.length);
      larger.set(this.counts);
      this.counts = larger;
    }
    this.places[page] = ++this.pagesUsed;
    return this.pagesUsed;
  }
}

export function mergeBuckets(left: Buckets, right: Buckets): Buckets {
  const merged: Buckets = [];
  let i = 0;
  let j = 0;
  while (i < left.length || j < right.length) {
    const bucket = j === right.length || (i < left.length && left[i] < right[j]) ? left[i] : right[j];
    let count = 0;
    if (i < left.length && left[i] === bucket) {
      count += left[i + 1];
      i += 2;
    }
    if (j < right.length && right[j] === bucket) {
      count += right[j + 1];
      j += 2;
    }
    merged.push(bucket, count);
  }
  return merged;
}

/** The `rank`th smallest value, from 1. */
export function valueAtRank(buckets: Buckets, rank: number): number {
  let at = 0;
  for (let seen = buckets[1]; seen < rank; seen += buckets[at + 1]) at += 2;
  return valueIn(buckets[at]);
}
