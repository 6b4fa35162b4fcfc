import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sumOf } from '../../lib/dice/dice.js';
import { luckOf } from '../../lib/dice/seed.js';
import { play } from '../../lib/game/play.js';
import { RingGame } from '../../lib/models/ring/ring-game.js';
import { ringSpecs } from './random-specs.js';
import { referenceGame } from './reference-game.js';

const total = (amounts) => amounts.reduce((sum, amount) => sum + amount, 0);
const forAllSpecs = (check, numRuns = 300) => fc.assert(fc.property(ringSpecs, check), { numRuns });
const movesIn = (spec) => play(spec, { events: true }).events.filter(({ type }) => type === 'move');

/** Fisher and Yates's shuffle of last round's order. */
function shuffler(players, chance) {
  const ids = [...Array(players).keys()];
  return () => {
    for (let last = players - 1; last > 0; last--) {
      const picked = chance.below(last + 1);
      [ids[last], ids[picked]] = [ids[picked], ids[last]];
    }
    return ids;
  };
}

test('play() equals the plain reference game under every option', () => {
  const endings = new Set();
  forAllSpecs((spec) => {
    const { dice, startChance } = luckOf(spec.seed);
    const expected = referenceGame(spec, () => sumOf(dice.roll()), shuffler(spec.players, startChance()));
    const { rounds, endedBy, history, winners, players } = play(spec, { history: true });
    expect({ rounds, endedBy, history, winners, players }).toEqual(expected);
    endings.add(endedBy);
  }, 2000);
  expect([...endings].sort()).toEqual(['bankruptcy', 'last-player', 'round-limit']);
});

test('money is conserved, apart from salary and income', () => {
  forAllSpecs((spec) => {
    const { history, events } = play(spec, { history: true, events: true });
    const made = total(events.map(({ salary = 0, income = 0 }) => salary + income));
    expect(total(history.at(-1))).toBeCloseTo(total(history[0]) + made, 7);

    const closed = play({ ...spec, salary: 0, basicIncome: 0 }, { history: true });
    for (const wealth of closed.history) expect(total(wealth)).toBeCloseTo(total(history[0]), 7);
  });
});

test('the events account for every dollar of every seat in every round, and empty the pot', () => {
  forAllSpecs((spec) => {
    const { history, events, players, rounds } = play(spec, { history: true, events: true });
    const balances = [...history[0]];
    for (let round = 1; round <= rounds; round++) {
      let pot = 0;
      for (const event of events.filter((event) => event.round === round)) {
        const { seat, owner, salary = 0, paid = 0, tax = 0, wealthTax = 0, potShare = 0, income = 0 } = event;
        balances[seat] += salary - paid - wealthTax + potShare + income;
        if (event.type === 'rent') balances[owner] += paid - tax;
        pot += tax + wealthTax - potShare;
      }
      const errors = [pot, ...balances.map((balance, seat) => balance - history[round][seat])];
      expect(Math.max(...errors.map(Math.abs))).toBeLessThan(1e-8);
    }
    for (const { id, bankruptIn, position } of players) {
      const own = (kind) => events.filter(({ type, seat }) => type === kind && seat === id);
      expect(own('bankruptcy')[0]?.round ?? null).toBe(bankruptIn);
      expect(total(own('move').flatMap(({ dice }) => dice)) % spec.properties).toBe(position);
    }
  });
});

test('two rule sets on one seed give each seat the same dice, though seats are eliminated', () => {
  const check = (spec) => {
    const { players, maxRounds, turnOrder, seed } = spec;
    const everyTurn = movesIn({ players, maxRounds, turnOrder, seed, onBankruptcy: 'debt' });
    const diceOf = new Map(everyTurn.map(({ round, seat, dice }) => [`${round} ${seat}`, dice]));
    const moves = movesIn(spec);
    expect(moves.map(({ dice }) => dice)).toEqual(moves.map(({ round, seat }) => diceOf.get(`${round} ${seat}`)));
  };
  forAllSpecs(check);
});

test('every turn order gives each turn slot the same dice', () => {
  forAllSpecs((spec) => {
    const rolls = (turnOrder) => movesIn({ ...spec, turnOrder, onBankruptcy: 'debt' }).map(({ dice }) => dice);
    expect(rolls(spec.turnOrder)).toEqual(rolls('fixed'));
  }, 100);
});

test('a result is plain JSON, and its spec replays it', () => {
  forAllSpecs((spec) => {
    const result = play(spec, { history: true, events: true });
    const stored = JSON.parse(JSON.stringify(result));
    expect(stored).toStrictEqual(result);
    expect(play(stored.spec, { history: true, events: true })).toEqual(result);
    const { history, events, ...bare } = result;
    expect(play(spec)).toStrictEqual(bare);
  }, 150);
});

test("a result shares no array with the caller's spec or with another result", () => {
  const spec = { startingCash: [5, 6], rents: [1, 2, 3], maxRounds: 3 };
  const first = play(spec, { history: true });
  const copy = structuredClone(first);
  const second = play(first.spec, { history: true });
  for (const list of [spec.startingCash, spec.rents, second.spec.startingCash, second.spec.rents, second.history[0]]) {
    list.fill(99);
  }
  expect(first).toEqual(copy);
});

test('a game that pauses inside its rounds is the same game', () => {
  const check = (spec, mostTurns) => {
    const events = [];
    const game = new RingGame(spec, events);
    game.start(luckOf(spec.seed));
    while (game.endedBy === null) {
      const { rolls } = game;
      game.playThrough(game.round + 1, mostTurns);
      expect(game.rolls - rolls).toBeLessThanOrEqual(mostTurns);
    }
    const { rounds, endedBy, players, events: expected } = play(spec, { events: true });
    expect([game.round, game.endedBy, events]).toEqual([rounds, endedBy, expected]);
    expect([...game.wealth()]).toEqual(players.map(({ wealth }) => wealth));
  };
  fc.assert(fc.property(ringSpecs, fc.integer({ min: 1, max: 5 }), check));
});
