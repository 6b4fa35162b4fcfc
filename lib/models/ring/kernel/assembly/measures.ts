// Tuned copies of the measures that sweeps ask for most, for two games at a time. They take only the easy cases, and
// write NaN to leave the rest to lib/inequality.
import { BATCH, MOST_SHARES, players, SHARES, shareCount, wantsTheil } from './settings';
import { SORTED, sortPair } from './sort';

/** Where debts cancel all but this share of the richest balance, plain sums lose digits. */
const LEAST_NET_SHARE = 0.1;
const LEAST_TOTAL = 1e-100;
/** Below this, logarithms lose digits. */
const LEAST_THEIL = 1e-6;
/** As in lib/inequality/lorenz.ts. */
const ROUNDING = 1e-15;

/** An f64 for each game, and a spare for the partner of an odd one. */
export const GINI = memory.data((BATCH + 1) * 8, 16);
export const MAX_OVER_MEAN = memory.data((BATCH + 1) * 8, 16);
export const THEIL = memory.data((BATCH + 1) * 8, 16);
export const LORENZ = memory.data((BATCH + 1) * MOST_SHARES * 8, 16);

/** `wealth` is the address of the games' f64 balances. Returns whether any value may be NaN. */
export function measureGames(wealth: usize, games: i32): bool {
  const size = players * 8;
  let leftAny = false;
  for (let game = 0; game < games; game += 2) {
    sortPair(wealth + game * size, wealth + min(game + 1, games - 1) * size);
    if (!measurePair(game)) leftAny = true;
  }
  return leftAny;
}

/** Each gap between neighbours counts once for every pair that it separates. */
function measurePair(game: i32): bool {
  const one = f64x2.splat(1);
  const count = f64x2.splat(players);
  const poorest = v128.load(SORTED);
  let richest = poorest;
  let total = poorest;
  let differences = f64x2.splat(0);
  for (let at = 16, end = players * 16, poorer = one; at < end; at += 16, poorer = f64x2.add(poorer, one)) {
    const value = v128.load(at, SORTED);
    const pairs = f64x2.mul(poorer, f64x2.sub(count, poorer));
    differences = f64x2.add(differences, f64x2.mul(f64x2.sub(value, richest), pairs));
    total = f64x2.add(total, value);
    richest = value;
  }
  const least = f64x2.pmax(f64x2.mul(richest, f64x2.splat(LEAST_NET_SHARE)), f64x2.splat(LEAST_TOTAL));
  total = orNaN(total, f64x2.gt(total, least));
  v128.store(game * 8, f64x2.div(differences, f64x2.mul(count, total)), GINI);
  v128.store(game * 8, f64x2.div(f64x2.mul(richest, count), total), MAX_OVER_MEAN);
  if (shareCount === 0 && !wantsTheil) return hasNoNaN(total);

  total = orNaN(total, f64x2.ge(poorest, f64x2.splat(0)));
  readLorenz(LORENZ + game * shareCount * 8, total);
  if (!wantsTheil) return hasNoNaN(total);
  const mean = f64x2.div(total, count);
  const theil = f64x2(theilOf(SORTED, f64x2.extract_lane(mean, 0)), theilOf(SORTED + 8, f64x2.extract_lane(mean, 1)));
  v128.store(game * 8, theil, THEIL);
  return hasNoNaN(theil);
}

function readLorenz(curves: usize, total: v128): void {
  let below = f64x2.splat(0);
  for (let point = 0, rank = 0; point < shareCount; point++) {
    const share = load<f64>(point * 8, SHARES);
    const people = share * players;
    for (; rank < players - 1 && rank + 1 < people * (1 - ROUNDING); rank++) {
      below = f64x2.add(below, v128.load(rank * 16, SORTED));
    }
    const held =
      share === 1 ? total : f64x2.add(below, f64x2.mul(v128.load(rank * 16, SORTED), f64x2.splat(people - rank)));
    const heights = f64x2.div(held, total);
    v128.store64_lane(curves + point * 8, heights, 0);
    v128.store64_lane(curves + (shareCount + point) * 8, heights, 1);
  }
}

function theilOf(lane: usize, mean: f64): f64 {
  let sum: f64 = 0;
  for (let rank = 0; rank < players; rank++) {
    const ratio = load<f64>(lane + rank * 16) / mean;
    sum += ratio === 0 ? 1 : ratio * Math.log(ratio) - (ratio - 1);
  }
  const theil = sum / players;
  return theil > LEAST_THEIL ? theil : f64.NaN;
}

function orNaN(values: v128, keep: v128): v128 {
  return v128.bitselect(values, f64x2.splat(f64.NaN), keep);
}

function hasNoNaN(values: v128): bool {
  return i64x2.all_true(f64x2.eq(values, values));
}
