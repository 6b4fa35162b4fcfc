import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { luckOf } from '../../dist/dice/seed.js';
import { parseSpec } from '../../dist/game/schema.js';
import { sweep } from '../../dist/index.js';
import { official } from '../../dist/models/official/model.js';

const IN_JAIL = 40;
const THROWS = ['move', 'third-double', 'jail-roll'];

test("where each roll ends is Truman Collins' table, within 0.05 points on all 41 states", () => {
  const collins = parse(readFileSync(new URL('../fixtures/landing-probabilities.csv', import.meta.url)), {
    columns: true,
  });
  const counts = collins.map(() => 0);
  // Many games, since each keeps one order of the cards for good.
  for (let game = 0; game < 600; game++) {
    const events = [];
    const spec = parseSpec({ game: 'official', strategies: 'eager', startingCash: 1e9, maxRounds: 500 });
    const match = official.match(spec, events);
    match.game.start(luckOf(`collins:${game}`));
    match.game.playThrough(spec.maxRounds);
    let end = 0;
    for (const { type, round, square } of events) {
      // The first rounds still show that everyone starts on Go.
      if (THROWS.includes(type) && round > 20) counts[end]++;
      if (type === 'move' || type === 'card-move') end = square;
      if (type === 'jail') end = IN_JAIL;
    }
  }
  const rolls = counts.reduce((sum, count) => sum + count);
  const gaps = collins.map((row, state) => Math.abs((100 * counts[state]) / rolls - row.collins_short_pct));
  expect(rolls).toBeGreaterThan(1_300_000);
  expect(Math.max(...gaps)).toBeLessThan(0.05);
});

test('about 12% of games between two patient players never end, as Friedman and others found', async () => {
  const base = { game: 'official', players: 2, strategies: 'patient', doublesRollAgain: false };
  const [atRounds, games] = [[50, 100, 200, 500, 1000], 10_000];
  const { cells } = await sweep({ base, atRounds, games, seed: 'friedman' }, { threads: 1 });
  const separate = [0.968, 0.587, 0.178, 0.127, 0.124];
  cells[0].atRounds.forEach(({ running }, stop) => {
    const share = separate[stop];
    const standardError = Math.sqrt(share * (1 - share) * (1 / games + 1 / 4000));
    expect(Math.abs(running.share - share)).toBeLessThan(3 * standardError);
  });
});
