// Tuned copies of the measures that every sweep takes, and of the Lorenz curve, for two records at a time. They round
// exactly as lib/inequality does.
import { columnOf } from './records';
import { MOST_SHARES, players, RECORDS, ROW, SHARES, shareCount, wholeMoney } from './settings';
import { sortGroup } from './sort';

/** Where debts cancel all but this share of the richest balance, the total may be only rounding residue. */
const LEAST_NET_SHARE = 1e-3;
const LEAST_TOTAL = 1e-90;
/** As in lib/inequality/lorenz.ts. */
const ROUNDING = 1e-15;

/** By record, an f64. A total of NaN leaves the record to lib/inequality, which knows where measures are undefined. */
export const TOTALS = memory.data(RECORDS * 8, 16);
export const GINI = memory.data(RECORDS * 8, 16);
export const MAX_OVER_MEAN = memory.data(RECORDS * 8, 16);
export const LORENZ = memory.data(RECORDS * MOST_SHARES * 8, 16);

/** Leaves each record's column sorted. */
export function measureRecords(count: i32): void {
  for (let record = 0; record < count; record += 2) {
    if (wholeMoney) measurePair<i32>(record);
    else measurePair<f64>(record);
  }
}

function measurePair<Money>(record: i32): void {
  const poorest = columnOf<Money>(record);
  if ((record * sizeof<Money>()) % ROW === 0) sortGroup<Money>(poorest);
  const richest = poorest + (players - 1) * ROW;
  const most = pairAt<Money>(richest);
  const count = f64x2.splat(players);
  const total = totalOf<Money>(poorest, richest);
  const least = f64x2.pmax(f64x2.mul(most, f64x2.splat(LEAST_NET_SHARE)), f64x2.splat(LEAST_TOTAL));
  v128.store(record * 8, v128.bitselect(total, f64x2.splat(f64.NaN), f64x2.gt(total, least)), TOTALS);
  v128.store(record * 8, f64x2.div(differencesOf<Money>(poorest, richest), f64x2.mul(count, total)), GINI);
  v128.store(record * 8, f64x2.div(f64x2.mul(most, count), total), MAX_OVER_MEAN);
  readLorenz<Money>(poorest, total, LORENZ + record * shareCount * 8);
}

function totalOf<Money>(poorest: usize, richest: usize): v128 {
  let total = f64x2.splat(0);
  let lost = total;
  for (let at = poorest; at <= richest; at += ROW) {
    const value = pairAt<Money>(at);
    lost = plusLoss<Money>(lost, total, value);
    total = f64x2.add(total, value);
  }
  return f64x2.add(total, lost);
}

/** The sum of the gaps between all pairs, as `giniOf` finds it. */
function differencesOf<Money>(poorest: usize, richest: usize): v128 {
  const zero = f64x2.splat(0);
  let richer = zero;
  let distances = zero;
  let distancesLost = zero;
  let differences = zero;
  let differencesLost = zero;
  for (let at = richest, above = pairAt<Money>(at); at > poorest; at -= ROW) {
    const below = pairAt<Money>(at - ROW);
    richer = f64x2.add(richer, f64x2.splat(1));
    const gaps = f64x2.mul(f64x2.sub(above, below), richer);
    distancesLost = plusLoss<Money>(distancesLost, distances, gaps);
    distances = f64x2.add(distances, gaps);
    const corrected = f64x2.add(distances, distancesLost);
    differencesLost = plusLoss<Money>(differencesLost, differences, corrected);
    differences = f64x2.add(differences, corrected);
    above = below;
  }
  return f64x2.add(differences, differencesLost);
}

function readLorenz<Money>(poorest: usize, total: v128, curves: usize): void {
  const zero = f64x2.splat(0);
  let sum = zero;
  let lost = zero;
  let value = pairAt<Money>(poorest);
  for (let point = 0, rank = 0; point < shareCount; point++) {
    const share = load<f64>(point * 8, SHARES);
    const people = share * players;
    while (rank < players - 1 && rank + 1 < people * (1 - ROUNDING)) {
      lost = plusLoss<Money>(lost, sum, value);
      sum = f64x2.add(sum, value);
      value = pairAt<Money>(poorest + ++rank * ROW);
    }
    const below = f64x2.add(sum, lost);
    const held = f64x2.add(below, f64x2.mul(value, f64x2.splat(people - rank)));
    const residue = f64x2.mul(f64x2.mul(value, f64x2.splat(people)), f64x2.splat(ROUNDING));
    const cancels = v128.and(f64x2.lt(below, zero), f64x2.lt(f64x2.abs(held), residue));
    const heights = f64x2.div(share === 1 ? total : v128.andnot(held, cancels), total);
    v128.store64_lane(curves + point * 8, heights, 0);
    v128.store64_lane(curves + (shareCount + point) * 8, heights, 1);
  }
}

function pairAt<Money>(address: usize): v128 {
  return isInteger<Money>() ? f64x2.convert_low_i32x4_s(v128.load64_zero(address)) : v128.load(address);
}

/** Adds to `lost` what rounding takes from `sum + addend`, by Knuth's two-sum. Whole money loses nothing. */
function plusLoss<Money>(lost: v128, sum: v128, addend: v128): v128 {
  if (isInteger<Money>()) return lost;
  const total = f64x2.add(sum, addend);
  const added = f64x2.sub(total, sum);
  return f64x2.add(lost, f64x2.add(f64x2.sub(sum, f64x2.sub(total, added)), f64x2.sub(addend, added)));
}
