// Each draws one person's amount, given a model's `random`. None uses the code under test.

const above0 = (random) => 1 - random.uniform();

export const pareto = (alpha) => (random) => above0(random) ** (-1 / alpha);

export const lognormal = (random) => Math.exp(random.normal());

/** Bouchaud and Mézard's law: one over a gamma variable, here half a sum of squared normals. Its tail index is `alpha`. */
export const inverseGamma = (alpha) => (random) => {
  let squares = 0;
  for (let term = 0; term < 2 * alpha; term++) squares += random.normal() ** 2;
  return 2 / squares;
};
