import { luckOf } from '../../dist/dice/seed.js';
import { checkedRows } from '../../dist/inequality/distribution.js';
import { checkedTail } from '../../dist/inequality/tail-settling.js';
import { randomFrom } from '../../dist/models/own/random.js';
import { inverseGamma, lognormal, pareto } from '../inequality/populations.js';

const rounded = (draw, unit) => (random) => Math.round((10_000 * draw(random)) / unit) * unit;
const POPULATIONS = {
  'Pareto 1.5': { draw: pareto(1.5) },
  'Pareto 3': { draw: pareto(3) },
  'Pareto 1.5, with lognormal weights': { draw: pareto(1.5), weigh: lognormal },
  ...Object.fromEntries([1.5, 2, 3, 5].map((alpha) => [`Inverse gamma ${alpha}`, { draw: inverseGamma(alpha) }])),
  Lognormal: { draw: lognormal },
};
const ROUNDED = {
  'Pareto 2 from 10,000, rounded to 1,000': { draw: rounded(pareto(2), 1000) },
  'Pareto 2 from 10,000, rounded to 5,000': { draw: rounded(pareto(2), 5000) },
};
const SAMPLES = 1000;

/** How often a tail index is said not to settle, and to settle, and its mean at the usual count. */
export function benchTails() {
  return [...ratesOf(POPULATIONS, 'tails'), ...ratesOf(ROUNDED, 'rounded tails')];
}

function ratesOf(populations, seed) {
  const random = randomFrom(luckOf(seed));
  return Object.entries(populations).flatMap(([name, { draw, weigh }]) =>
    [200, 1000, 5000, 10_000, 30_000].map((people) => {
      const listOf = (each) => each && Float64Array.from({ length: people }, () => each(random));
      const tails = Array.from({ length: SAMPLES }, () =>
        checkedTail(checkedRows(listOf(draw), { weights: listOf(weigh) })),
      );
      const percent = (verdict) =>
        `${Math.round((100 * tails.filter(({ settles }) => settles === verdict).length) / SAMPLES)}%`;
      const mean = tails.reduce((sum, { alpha }) => sum + alpha, 0) / SAMPLES;
      const value = `${percent(false)} do not settle, ${percent(true)} settle, mean index ${mean.toFixed(2)}`;
      return { name: `${name}, ${people} people`, value };
    }),
  );
}
