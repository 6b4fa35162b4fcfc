import { labelOf, rateOf, WORKLOADS } from './sweep-rate.js';
import { alternate, atLeast, geometricMean, RUNS } from './timing.js';

const TAXES = { landTax: 0.5, wealthTax: 0.01 };

export async function benchRules() {
  const ratesOf = (rule) => rateOf({ base: { maxRounds: 200, onBankruptcy: 'continue', ...rule }, games: 20_000 });
  const rates = await alternate(RUNS, {
    fixed: async () => (await ratesOf({})).games,
    shuffled: async () => (await ratesOf({ turnOrder: 'shuffle' })).games,
    eliminating: async () => (await ratesOf({ onBankruptcy: 'land-to-creditor' })).games,
  });
  const taxed = [];
  for (const { base, games } of WORKLOADS) {
    const turns = await alternate(RUNS, {
      without: async () => (await rateOf({ base, games: games / 2 })).turns,
      with: async () => (await rateOf({ base: { ...base, ...TAXES }, games: games / 2 })).turns,
    });
    taxed.push(turns.with / turns.without);
  }
  return [
    atLeast('Shuffled turns, over continue', rates.shuffled / rates.fixed, 0.4),
    atLeast('land-to-creditor, over continue', rates.eliminating / rates.fixed, 0.4),
    ...WORKLOADS.map((workload, index) => ({
      name: `${labelOf(workload)} with taxes, over none`,
      value: `${taxed[index].toPrecision(3)}x`,
    })),
    atLeast('Geometric mean with taxes, over none', geometricMean(taxed), 0.5),
  ];
}

export async function benchStatistics() {
  const asking = (asks) => async () => (await rateOf({ games: 500_000, ...asks })).games;
  const { usual, lorenz, theil } = await alternate(RUNS, {
    usual: asking({}),
    lorenz: asking({ lorenz: true }),
    theil: asking({ measures: ['theil'] }),
  });
  return [
    atLeast('With Lorenz curves, over the default sweep', lorenz / usual, 0.4),
    atLeast('With the Theil index, over the default sweep', theil / usual, 0.4),
  ];
}
