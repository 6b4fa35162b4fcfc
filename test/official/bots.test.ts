import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { play, sweep } from '../../dist/index.js';
import { OFFICIAL_BOTS } from '../../dist/models/official/bots/bots.js';

const released = JSON.parse(readFileSync(new URL('released-games.json', import.meta.url), 'utf8')).games;
const cellOf = async (spec) => (await sweep(spec, { threads: 1 })).cells[0];

test('four traders finish at least 99% of games within 1,000 rounds', async () => {
  const { endedBy } = await cellOf({ base: { game: 'official' }, games: 3000, seed: 'finish' });
  expect(endedBy['last-player']).toBeGreaterThan(0.99);
});

test('with seats rotated, a trader wins at least 30% against three eager bots in 300 rounds', async () => {
  const base = { game: 'official', strategies: ['trader', 'eager', 'eager', 'eager'], maxRounds: 300 };
  const { seats } = await cellOf({ base, rotateSeats: true, bySeat: true, games: 10_000, seed: 'duel' });
  expect(seats[0].winShare.ci95[0]).toBeGreaterThan(0.3);
});

test.each(released)('the released game $spec.seed never changes', ({ spec, expected }) => {
  const { rounds, players, events } = play(spec, { events: true });
  const trades = events.filter(({ type }) => type === 'trade').length;
  expect({ rounds, wealth: players.map(({ wealth }) => wealth), events: events.length, trades }).toEqual(expected);
});

test('every bot has released games', () => {
  expect(new Set(released.flatMap(({ spec }) => spec.strategies))).toEqual(new Set(Object.keys(OFFICIAL_BOTS)));
});

/** Seat 0 visits the jail and then makes this offer. It has two orange streets and a red one, and seat 1 the rest. */
function traderAccepts(give, take) {
  const deeds = [16, 18, 21, 19, 23, 24].map((square, place) => ({ square, owner: place < 3 ? 0 : 1 }));
  const { events } = play(
    {
      game: 'official',
      strategies: ['human', 'trader'],
      start: { players: [{ cash: 1500 }, { cash: 1500 }], deeds },
      rolls: [[4, 6]],
      choices: [{ type: 'offer', to: 1, give, take }],
    },
    { events: true },
  );
  return events.at(-1).type === 'trade';
}

test.each([
  ['takes a gift', { cash: 10 }, {}, true],
  ['gives nothing away', {}, { cash: 10 }, false],
  ["does not complete a rival's group for its list price", { cash: 200 }, { deeds: [19] }, false],
  ['pays list price to complete its own', { deeds: [21] }, { cash: 220 }, true],
  ['swaps so that each has a group', { deeds: [21], cash: 200 }, { deeds: [19] }, true],
])('the trader %s', (_, give, take, accepted) => {
  expect(traderAccepts(give, take)).toBe(accepted);
});
