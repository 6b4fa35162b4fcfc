import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadModel, play, sweep } from '../../dist/index.js';
import { ROOT } from '../support/command.js';
import { folderWith } from './gifts.js';

const wealthOf = (spec) => play({ game: 'exchange', ...spec }).players.map(({ wealth }) => wealth);

// Drăgulescu and Yakovenko's exponential law, and the gamma law that fits Chakraborti and Chakrabarti's model.
it.each([
  [0, 0.5],
  [0.25, 0.375],
  [0.5, 0.273],
  [0.9, 0.106],
])('settles, with saving %d, at a corrected Gini of %d', async (saving, gini) => {
  const spec = { base: { game: 'exchange', saving, maxRounds: 100 }, games: 400, measures: ['giniCorrected'] };
  expect((await sweep(spec)).cells[0].stats.giniCorrected.mean).toBeCloseTo(gini, 2);
});

it('gives one player everything in the yard sale, unless wealth is taxed', () => {
  const topShare = (wealthTax) =>
    Math.max(...wealthOf({ exchangeRule: 'yard-sale', players: 10, maxRounds: 20_000, wealthTax })) / 1000;
  expect(topShare(0)).toBeGreaterThan(0.999);
  expect(topShare(0.05)).toBeLessThan(0.5);
});

it.each(['random-split', 'yard-sale'])('keeps the total, and leaves an odd player out, in %s', (exchangeRule) => {
  const wealth = wealthOf({ exchangeRule, players: 7, maxRounds: 1 });
  expect(wealth.filter((amount) => amount === 100)).toHaveLength(1);
  expect(wealthOf({ exchangeRule, players: 7, wealthTax: 0.1 }).reduce((sum, amount) => sum + amount)).toBeCloseTo(
    700,
    8,
  );
});

it('taxes as the ring does: a share of each fortune, handed back equally', () => {
  expect(wealthOf({ startingCash: [300, 100], saving: 1, wealthTax: 0.25, maxRounds: 1 })).toEqual([275, 125]);
});

it('needs only the public defineModel: a copy of its file plays the same games', async () => {
  const source = readFileSync(join(ROOT, 'lib/models/exchange/exchange.ts'), 'utf8');
  const game = await loadModel(
    folderWith({ 'copy.ts': source.replace('../own/define-model.js', 'monopoly-lab') })('copy.ts'),
  );
  expect(wealthOf({ game, maxRounds: 9 })).toEqual(wealthOf({ maxRounds: 9 }));
});
