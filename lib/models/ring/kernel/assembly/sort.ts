import { radixSort } from './radix-sort';
import { players, WIDE } from './settings';

/** Up to this many players, a fixed network of comparisons beats a radix sort. */
const NETWORK_LIMIT = 128;
/** The comparisons that the network makes at that size. */
const MOST_COMPARISONS = 1471;

/** The ascending balances of two games, side by side: a vector for each rank. */
export const SORTED = memory.data(2 * WIDE, 16);
/** For each comparison, two u16 offsets in SORTED. */
const NETWORK = memory.data(MOST_COMPARISONS * 4, 16);
let networkEnd: i32;

/** Batcher's merge exchange, which is Algorithm 5.2.2M in Knuth. */
export function buildNetwork(): void {
  networkEnd = 0;
  if (players === 1 || players > NETWORK_LIMIT) return;
  const half = 1 << (31 - clz(players - 1));
  for (let bit = half; bit > 0; bit >>= 1) {
    addComparisons(bit, 0, bit);
    for (let reach = half; reach > bit; reach >>= 1) addComparisons(bit, bit, reach - bit);
  }
}

function addComparisons(bit: i32, setting: i32, distance: i32): void {
  for (let rank = 0; rank + distance < players; rank++) {
    if ((rank & bit) !== setting) continue;
    store<u16>(networkEnd, rank * 16, NETWORK);
    store<u16>(networkEnd, (rank + distance) * 16, NETWORK + 2);
    networkEnd += 4;
  }
}

/** Sorts the games whose f64 balances are at these two addresses, which may be the same. */
export function sortPair(first: usize, second: usize): void {
  if (players > NETWORK_LIMIT) {
    radixSort(first, SORTED);
    if (second !== first) radixSort(second, SORTED + 8);
    return;
  }
  for (let at = 0, end = players * 8; at < end; at += 8) {
    v128.store(at * 2, v128.load64_lane(second + at, v128.load64_zero(first + at), 1), SORTED);
  }
  for (let at = 0, end = networkEnd; at < end; at += 4) {
    const low = load<u16>(at, NETWORK);
    const high = load<u16>(at, NETWORK + 2);
    const a = v128.load(low, SORTED);
    const b = v128.load(high, SORTED);
    v128.store(low, f64x2.pmin(a, b), SORTED);
    v128.store(high, f64x2.pmax(b, a), SORTED);
  }
}
