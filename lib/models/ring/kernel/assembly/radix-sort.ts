import { NARROW, players } from './settings';

const DIGITS = 256;
/** Insertion is quadratic in a tight cluster, so past this the sort gives up. */
const MOVES_PER_VALUE = 16;

/** A value's place in the range, in 16 bits, above its seat in 16 more. */
const SORT_KEYS = memory.data(NARROW, 16);
const BY_LOW_DIGIT = memory.data(NARROW, 16);
/** Where the next value with each low digit goes, and likewise for the high digit. */
const LOW_STARTS = memory.data(DIGITS * 4, 16);
const HIGH_STARTS = memory.data(DIGITS * 4, 16);

/**
 * Sorts the f64 balances at `values` into every other f64 from `lane`: by radix on each one's place in the range,
 * then by insertion for what is left. Where the values do not suit that, the least is left as NaN.
 */
export function radixSort(values: usize, lane: usize): void {
  makeKeys(values);
  const end = players * 4;
  for (let at = 0; at < end; at += 4) {
    const key = load<u32>(at, SORT_KEYS);
    store<u32>(takePlace(LOW_STARTS, (key >>> 16) & 0xff) * 4, key, BY_LOW_DIGIT);
  }
  for (let at = 0; at < end; at += 4) {
    const key = load<u32>(at, BY_LOW_DIGIT);
    store<f64>(lane + takePlace(HIGH_STARTS, key >>> 24) * 16, load<f64>(values + (key & 0xffff) * 8));
  }
  if (!finishByInsertion(lane)) store<f64>(lane, f64.NaN);
}

function makeKeys(values: usize): void {
  const count = players;
  let least = v128.load64_splat(values);
  let most = least;
  for (let seat = 0; seat < count; seat++) {
    const value = v128.load64_splat(values + seat * 8);
    least = f64x2.pmin(least, value);
    most = f64x2.pmax(most, value);
  }
  const origin = f64x2.extract_lane(least, 0);
  const scale = (DIGITS * DIGITS - 1) / max(f64x2.extract_lane(most, 0) - origin, 1e-300);
  memory.fill(LOW_STARTS, 0, DIGITS * 4);
  memory.fill(HIGH_STARTS, 0, DIGITS * 4);
  for (let seat = 0; seat < count; seat++) {
    // Adding 2^52 rounds to a whole number, and leaves it in the low bits.
    const place = u32(reinterpret<u64>((load<f64>(values + seat * 8) - origin) * scale + 2 ** 52));
    store<u32>(seat * 4, (place << 16) | seat, SORT_KEYS);
    takePlace(LOW_STARTS, place & 0xff);
    takePlace(HIGH_STARTS, place >>> 8);
  }
  countsToStarts(LOW_STARTS);
  countsToStarts(HIGH_STARTS);
}

function takePlace(starts: usize, digit: u32): u32 {
  const place = load<u32>(starts + digit * 4);
  store<u32>(starts + digit * 4, place + 1);
  return place;
}

function countsToStarts(table: usize): void {
  for (let at = table, start: u32 = 0; at < table + DIGITS * 4; at += 4) {
    const count = load<u32>(at);
    store<u32>(at, start);
    start += count;
  }
}

function finishByInsertion(lane: usize): bool {
  let movesLeft = MOVES_PER_VALUE * players;
  for (let next = lane + 16, end = lane + players * 16; next < end; next += 16) {
    const value = load<f64>(next);
    if (load<f64>(next - 16) <= value) continue;
    let at = next;
    for (; at > lane && load<f64>(at - 16) > value; at -= 16, movesLeft--) store<f64>(at, load<f64>(at - 16));
    store<f64>(at, value);
    if (movesLeft < 0) return false;
  }
  return true;
}
