import { expect, it } from 'vitest';
import { parseSpec } from '../../dist/game/schema.js';
import { ringKernel } from '../../dist/models/ring/kernel/ring-kernel.js';
import { ring } from '../../dist/models/ring/model.js';
import { playGames } from '../../dist/sweep/playing/games.js';

const RUN = { seed: 'k', firstGame: 0, games: 2, watched: [], measures: [], lorenzShares: [], readsWealth: true };

ringKernel.options = ringKernel.options.filter((option) => option !== 'landTax');

it.each([
  [0, 'kernel'],
  [0.5, 'plain'],
])('plays a rule that the kernel does not list, at %d, in the %s game', (landTax, expected) => {
  const { seed: _, ...rules } = parseSpec({ landTax });
  const seen = new Set();
  // Only a kernel reports measures.
  const report = (_, { measures }) => seen.add(measures ? 'kernel' : 'plain');
  Array.from(playGames({ model: ring, rules, runsOwnCode: false }, RUN, false, report));
  expect([...seen]).toEqual([expected]);
});
