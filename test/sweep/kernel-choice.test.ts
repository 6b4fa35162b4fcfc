import { expect, it } from 'vitest';
import { parseSpec } from '../../dist/game/schema.js';
import { ring } from '../../dist/models/ring/model.js';
import { playGames } from '../../dist/sweep/playing/games.js';

const RUN = { seed: 'k', firstGame: 0, games: 2, watched: [], measures: [], lorenzShares: [], readsWealth: true };

it.each([
  [0, 'kernel'],
  [0.5, 'plain'],
])('plays a rule that the kernel does not list, at %d, in the %s game', (landTax, expected) => {
  const kernel = { ...ring.kernel, options: ring.kernel.options.filter((option) => option !== 'landTax') };
  const { seed: _, ...rules } = parseSpec({ landTax });
  const seen = new Set();
  // Only a kernel reports measures.
  const report = (_, { measures }) => seen.add(measures ? 'kernel' : 'plain');
  Array.from(playGames({ model: { ...ring, kernel }, rules, runsOwnCode: false }, RUN, false, report));
  expect([...seen]).toEqual([expected]);
});
