import { players, ROW } from './settings';

/**
 * Sorts every column of the group at this address, by Batcher's merge exchange (Algorithm 5.2.2M in Knuth). It makes
 * the same comparisons whatever the values, so it suits vectors and gives the processor nothing to guess.
 */
export function sortGroup<Money>(group: usize): void {
  const half = 1 << (31 - clz(players * ROW - 1));
  for (let bit = half; bit >= ROW; bit >>= 1) {
    exchange<Money>(group, bit, 0, bit);
    for (let reach = half; reach > bit; reach >>= 1) exchange<Money>(group, bit, bit, reach - bit);
  }
}

/** Orders each row whose offset has `bit` equal to `setting` with the row `distance` further on. */
function exchange<Money>(group: usize, bit: i32, setting: i32, distance: i32): void {
  const end = players * ROW - distance;
  for (let row = setting; row < end; row = (((row | bit) + ROW) & ~bit) | setting) {
    const low = group + row;
    const high = low + distance;
    const left = v128.load(low);
    const right = v128.load(low, 16);
    const otherLeft = v128.load(high);
    const otherRight = v128.load(high, 16);
    v128.store(low, lesser<Money>(left, otherLeft));
    v128.store(low, lesser<Money>(right, otherRight), 16);
    v128.store(high, greater<Money>(otherLeft, left));
    v128.store(high, greater<Money>(otherRight, right), 16);
  }
}

function lesser<Money>(a: v128, b: v128): v128 {
  return isInteger<Money>() ? i32x4.min_s(a, b) : f64x2.pmin(a, b);
}

function greater<Money>(a: v128, b: v128): v128 {
  return isInteger<Money>() ? i32x4.max_s(a, b) : f64x2.pmax(a, b);
}
