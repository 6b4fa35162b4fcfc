import fc from 'fast-check';
import { expect, test } from 'vitest';
import { luckOf } from '../../lib/dice/seed.js';
import { play } from '../../lib/game/play.js';
import { board } from '../../lib/models/board/model.js';
import { BOTS } from '../../lib/models/board/strategies.js';
import { fixture } from '../support/fixtures.js';

const { squares } = fixture('board');
const seeds = fc.oneof(
  fc.nat(),
  fc.nat().map((number) => `game ${number}`),
);
const seatsOf = (seat) => fc.array(seat, { minLength: 2, maxLength: 4 });
const rounds = fc.oneof(fc.integer({ min: 1, max: 30 }), fc.constant(1000));

/** Any habit of legal answers, however stubborn: a short one can bid and wait until the cash runs out. */
const habits = fc.array(fc.nat(5), { minLength: 1, maxLength: 12 });
function following(habit) {
  let asked = 0;
  return ({ pending }, choices) =>
    pending.question === 'bid' && habit[0] > 2 ? 'bid' : choices[habit[asked++ % habit.length] % choices.length];
}

function forAnyGame(check) {
  const seat = fc.oneof(habits, fc.constantFrom(...Object.keys(BOTS)));
  const property = fc.property(seatsOf(seat), seeds, rounds, (seats, seed, maxRounds) => {
    const strategies = seats.map((one) => (Array.isArray(one) ? following(one) : one));
    check(play({ game: 'board', strategies, seed, maxRounds }, { events: true, history: true }));
  });
  fc.assert(property, { numRuns: 150 });
}

/** Cash and deeds rebuilt from the events alone, with every step that breaks a rule. */
function ledger({ events, players }) {
  const cash = players.map(() => 1500);
  const owners = new Map();
  const faults = [];
  for (const event of events) {
    const { type, seat, square } = event;
    const need = (holds) => holds || faults.push(event);
    need(type === 'bankruptcy' || (Math.min(...cash) > 0 && owners.size < 28));
    if (type === 'move') cash[seat] += event.salary;
    if (type === 'rent' || type === 'tax') need(event.paid === Math.min(event.due, cash[seat]));
    if (type === 'rent' || type === 'tax' || type === 'release') cash[seat] -= event.paid;
    if (type === 'rent') {
      need(owners.get(square) === event.owner && event.owner !== seat);
      cash[event.owner] += event.paid;
    } else if (type === 'buy') {
      need(!owners.has(square) && event.price === squares[square].price && cash[seat] > event.price);
      cash[seat] -= event.price;
      owners.set(square, seat);
    } else if (type === 'sale') {
      need(owners.get(square) === seat && event.price > squares[square].price && cash[event.buyer] > event.price);
      cash[event.buyer] -= event.price;
      cash[seat] += event.price;
      owners.set(square, event.buyer);
    }
  }
  return { cash, owners, faults };
}

test('every game ends, for the reason that it gives', () => {
  forAnyGame(({ endedBy, rounds, players, spec }) => {
    const sold = players.flatMap(({ properties }) => properties).length;
    const broke = players.filter(({ balance }) => balance === 0).length;
    expect(endedBy).toBe(broke === 1 ? 'bankruptcy' : sold === 28 ? 'all-sold' : 'round-limit');
    expect(rounds).toBeLessThanOrEqual(spec.maxRounds);
    if (endedBy === 'round-limit') expect(rounds).toBe(spec.maxRounds);
  });
});

test('every dollar is accounted for, and each deed has at most one owner', () => {
  let sales = 0;
  forAnyGame((result) => {
    const { cash, owners, faults } = ledger(result);
    expect(faults).toEqual([]);
    expect(result.players.map(({ balance }) => balance)).toEqual(cash);
    const held = result.players.flatMap(({ id, properties }) => properties.map((square) => [square, id]));
    expect([held.length, new Map(held)]).toEqual([owners.size, owners]);
    sales += result.events.filter(({ type }) => type === 'sale').length;
  });
  expect(sales).toBeGreaterThan(100);
});

test('wealth is cash plus list prices, and the greatest wins', () => {
  forAnyGame(({ players, winners, history, rounds }) => {
    const wealth = players.map(({ balance, properties }) =>
      properties.reduce((sum, square) => sum + squares[square].price, balance),
    );
    expect(players.map((player) => player.wealth)).toEqual(wealth);
    expect(winners).toEqual([...wealth.keys()].filter((seat) => wealth[seat] === Math.max(...wealth)));
    expect([history.length, history.at(-1)]).toEqual([rounds + 1, wealth]);
  });
});

test('a result replays from the JSON of its spec', () => {
  forAnyGame((result) => {
    expect(JSON.stringify(play(JSON.parse(JSON.stringify(result.spec)), { events: true, history: true }))).toBe(
      JSON.stringify(result),
    );
  });
});

test('a simulation that is reused plays the same games as play', () => {
  fc.assert(
    fc.property(
      seatsOf(fc.constantFrom(...Object.keys(BOTS))),
      fc.array(seeds, { minLength: 2, maxLength: 3 }),
      (strategies, some) => {
        const rules = { game: 'board', players: strategies.length, strategies, maxRounds: 60 };
        const game = board.simulation(rules);
        for (const seed of some) {
          game.start(luckOf(seed));
          game.playThrough(rules.maxRounds);
          const { rounds, endedBy, players } = play({ ...rules, seed });
          expect([game.round, game.endedBy, [...game.wealth()]]).toEqual([
            rounds,
            endedBy,
            players.map(({ wealth }) => wealth),
          ]);
        }
      },
    ),
  );
});
