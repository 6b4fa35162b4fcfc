import { describe, expect, test } from 'vitest';
import { Streams } from '../../lib/dice/seed.js';
import { play } from '../../lib/game/play.js';
import { board } from '../../lib/models/board/model.js';
import { BOTS } from '../../lib/models/board/strategies.js';
import { scenario } from './scenario.js';

const choiceOf = (bot, { state }) => BOTS[bot].play(state);
const onto = (square, more) => scenario({ at: [square - 5], rolls: [[2, 3]], ...more });

test.each([
  ['buyer', 5, 201, 'buy'],
  ['buyer', 30, 51, 'pay'],
  ['cautious', 5, 400, 'buy'],
  ['cautious', 5, 399, 'decline'],
  ['cautious', 30, 250, 'pay'],
  ['cautious', 30, 249, 'stay'],
  ['miser', 5, 1e6, 'decline'],
  ['miser', 30, 1e6, 'stay'],
])('%s on square %i with %i says %s', (bot, square, cash, choice) => {
  expect(choiceOf(bot, onto(square, { cash: [cash, 1500] }))).toBe(choice);
});

test.each(['buyer', 'cautious', 'miser'])('%s never auctions or bids', (bot) => {
  const game = onto(5, { owners: { 5: 0 } });
  expect([choiceOf(bot, game), choiceOf(bot, game.says(0, 'auction'))]).toEqual(['keep', 'pass']);
});

test('random answers evenly, and leaves the dice alone', () => {
  const eventsOf = (strategies, seed) => play({ game: 'board', strategies, seed }, { events: true }).events;
  const types = Array.from({ length: 50 }, (_, game) => eventsOf('random', `even:${game}`))
    .flat()
    .map(({ type }) => type);
  const [buys, declines] = ['buy', 'decline'].map((wanted) => types.filter((type) => type === wanted).length);
  expect(Math.abs(buys - declines)).toBeLessThan(3.3 * Math.sqrt(buys + declines));
  const dice = (strategies) =>
    eventsOf(strategies, 'dice')
      .flatMap((event) => event.dice ?? [])
      .slice(0, 60);
  expect(dice('random')).toEqual(dice('buyer'));
});

describe('the investor', () => {
  // One opponent makes about 36 moves in 30 rounds, and 2.3% to 2.8% of them end on any one square: 0.8 to 1 visits.
  function highestBid(owners, more = {}) {
    const game = onto(5, { owners: { 5: 0, ...owners }, ...more }).says(0, 'auction');
    let highest = null;
    while (choiceOf('investor', game) === 'bid') {
      highest = game.state.pending.price;
      game.says(1, 'bid').says(0, 'wait');
    }
    return highest;
  }

  test('bids the list price plus the rent that the deed adds', () => {
    // A lone station adds 25 a visit. A fourth adds 200, and 100 on each of the other three.
    expect([210, 220]).toContain(highestBid({}));
    expect(highestBid({ 15: 1, 25: 1, 35: 1 })).toBeGreaterThan(200 + 0.8 * 500);
    expect(highestBid({ 15: 1, 25: 1, 35: 1 })).toBeLessThan(200 + 500);
  });

  test('does not bid away its reserve, or bid in the last round', () => {
    expect(highestBid({ 15: 1, 25: 1 }, { cash: [1500, 430] })).toBe(230);
    expect(highestBid({ 15: 1, 25: 1 }, { maxRounds: 1 })).toBeNull();
  });

  test('as seller waits for a bid above the rent that it gives up', () => {
    const game = onto(5, { owners: { 5: 0 } });
    expect(choiceOf('investor', game)).toBe('auction');
    expect(choiceOf('investor', game.says(0, 'auction').says(1, 'bid', 210))).toBe('wait');
    expect(choiceOf('investor', game.says(0, 'wait').says(1, 'bid').says(0, 'wait').says(1, 'bid', 230))).toBe(
      'accept',
    );
  });

  test('keeps a deed that nobody could pay enough for', () => {
    expect(choiceOf('investor', onto(5, { cash: [1500, 400], owners: { 5: 0, 15: 0, 25: 0, 35: 0 } }))).toBe('keep');
  });

  test('when behind, risks its reserve only for a high rent', () => {
    expect(choiceOf('investor', onto(19, { cash: [210, 3000], owners: { 5: 0, 25: 0 } }))).toBe('decline');
    expect(choiceOf('investor', onto(15, { cash: [210, 3000], owners: { 5: 0, 25: 0 } }))).toBe('buy');
  });

  test.each([
    [1501, 'buy'],
    [1499, 'decline'],
  ])('with %i against 1500, says %s to the deed that ends the game', (cash, choice) => {
    const game = onto(5, { cash: [cash, 1500] });
    game.state.unsold = 1;
    expect(choiceOf('investor', game)).toBe(choice);
  });

  test('pays for release, except at the very end', () => {
    expect([100, 2].map((maxRounds) => choiceOf('investor', onto(30, { maxRounds })))).toEqual(['pay', 'stay']);
  });

  test('wins more than half of its games against the buyer, with seats rotated', () => {
    const streams = new Streams('tournament');
    const games = 4000;
    const pairs = [
      ['investor', 'buyer'],
      ['buyer', 'investor'],
    ];
    const tables = pairs.map((strategies) =>
      board.simulation({ game: 'board', players: 2, maxRounds: 1000, strategies }),
    );
    let wins = 0;
    for (let index = 0; index < games; index++) {
      const seat = index % 2;
      tables[seat].start(streams.luck(index));
      tables[seat].playThrough(1000);
      wins += Number(tables[seat].wealth()[seat] > tables[seat].wealth()[1 - seat]);
    }
    expect(wins / games).toBeGreaterThan(0.5 + 1.5 / Math.sqrt(games));
  });
});
