import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { luckOf } from '../../lib/dice/seed.js';
import { play } from '../../lib/game/play.js';
import { positionOf } from '../../lib/game/position.js';
import { parseSpec } from '../../lib/game/schema.js';
import { Driver } from '../../lib/models/choices/driver.js';
import { DEED_ACTIONS, PLAIN_ACTIONS } from '../../lib/models/official/actions.js';
import { OFFICIAL_BOTS } from '../../lib/models/official/bots/bots.js';
import { legalActions, whyIllegal } from '../../lib/models/official/machine/legal.js';
import { official } from '../../lib/models/official/model.js';
import { jailCardOf } from '../../lib/models/official/pieces/cards.js';
import { squaresIn } from '../../lib/models/official/pieces/deeds.js';
import { fixture } from '../support/fixtures.js';
import { Ledger } from './ledger.js';
import { piecesOn, randomSpecs } from './random-specs.js';

const { squares } = fixture('official-board');
const ALL_CARDS = Array.from({ length: 16 }, (_, card) => card);
const COLOURS = [...new Set(squares.filter(({ kind }) => kind === 'street').map(({ group }) => group))].map((colour) =>
  squares.filter(({ group }) => group === colour).map(({ index }) => index),
);
const MOST_QUESTIONS_A_TURN = 1000;

/** Plays a spec, and calls `look` at every question and at the end, with the books made up to then. */
function watch(input, look) {
  const spec = parseSpec(input);
  const events = [];
  const seen = (action) => {
    for (const event of events.splice(0)) ledger.enter(event);
    look(game, ledger, action);
    return action;
  };
  const choosers = spec.strategies.map((name) => (state, chance) => seen(OFFICIAL_BOTS[name].play(state, chance)));
  const game = new Driver(official.declared, spec, choosers, events);
  game.start(luckOf(spec.seed));
  const ledger = new Ledger(game.state, squaresIn(game.state.mortgaged));
  game.playThrough(spec.maxRounds);
  seen(undefined);
  return game;
}

const holds = (numRuns, check) =>
  fc.assert(
    fc.property(randomSpecs, (spec) => void check(spec)),
    { numRuns },
  );

// These run at every question, where node:assert is many times quicker than expect.

test('the events account for every dollar, deed, mortgage and building', () => {
  holds(200, (spec) =>
    watch(spec, ({ state }, ledger) => {
      const cash = state.players.map((player) => player.cash);
      assert(cash.every((dollars) => Number.isInteger(dollars) && dollars >= 0));
      const mortgaged = [...ledger.mortgaged].sort((one, other) => one - other);
      assert.equal(
        JSON.stringify([cash, state.pot, state.treasury, state.owners, state.buildings, squaresIn(state.mortgaged)]),
        JSON.stringify([ledger.cash, ledger.pot, ledger.treasury, ledger.owners, ledger.buildings, mortgaged]),
      );
    }),
  );
});

test('no house, hotel or card is made or lost, and building stays even, on whole groups with no mortgage', () => {
  holds(200, (spec) =>
    watch(spec, ({ state }) => {
      const { houses, hotels } = piecesOn(state.buildings);
      assert.deepEqual([houses + state.houses, hotels + state.hotels], [spec.houses, spec.hotels]);
      assert(state.houses >= 0 && state.hotels >= 0);
      for (const [deck, { cards, top }] of Object.entries(state.decks)) {
        const held = state.players.flatMap(({ jailCards }) =>
          jailCards.filter((name) => name === deck).map(jailCardOf),
        );
        assert.equal(`${[...cards, ...held].sort((one, other) => one - other)}`, `${ALL_CARDS}`);
        assert(top < cards.length);
      }
      const mortgaged = squaresIn(state.mortgaged);
      for (const group of COLOURS) {
        const built = group.map((square) => state.buildings[square]);
        assert(Math.max(...built) - Math.min(...built) <= 1);
        if (Math.max(...built) === 0) continue;
        assert(group.every((square) => state.owners[square] === state.owners[group[0]] && !mortgaged.includes(square)));
      }
    }),
  );
});

test('every turn and game ends, only active seats are asked, and bots answer legally', () => {
  holds(300, (spec) => {
    let [turn, questions] = [0, 0];
    const game = watch(spec, ({ state }, _, action) => {
      [turn, questions] = [state.turns, state.turns === turn ? questions + 1 : 1];
      assert(questions < MOST_QUESTIONS_A_TURN && state.offers <= 10);
      if (action) assert.deepEqual([state.players[state.asked].active, whyIllegal(state, action)], [true, null]);
    });
    expect(game.endedBy).not.toBeNull();
    expect(game.round).toBeLessThanOrEqual(spec.maxRounds);
  });
});

test('the listed choices are all the legal ones, but for offers and bids, and asking changes nothing', () => {
  const candidates = [
    ...PLAIN_ACTIONS.map((type) => ({ type })),
    ...DEED_ACTIONS.flatMap((type) => squares.map(({ index }) => ({ type, square: index }))),
  ];
  const texts = (actions) => actions.map((action) => JSON.stringify(action)).sort();
  holds(15, (spec) =>
    watch({ ...spec, maxRounds: 8 }, ({ state }, _, action) => {
      if (!action || state.question === 'bid') return;
      const before = JSON.stringify(state);
      const legal = candidates.filter((candidate) => whyIllegal(state, candidate) === null);
      assert(legal.length > 0);
      assert.deepEqual(texts(legalActions(state)), texts(legal));
      assert.equal(JSON.stringify(state), before);
    }),
  );
});

test('wealth is cash, deeds and buildings at the published prices, and a sweep plays the same game', () => {
  holds(100, (spec) => {
    const { players, deeds } = play(spec);
    const wealth = players.map(({ balance }) => balance);
    for (const { square, owner, buildings, mortgaged } of deeds) {
      const { price, mortgage, houseCost } = squares[square];
      wealth[owner] += (mortgaged ? mortgage : price) + buildings * houseCost;
    }
    expect(players.map((player) => player.wealth)).toEqual(wealth);
    expect(players.filter(({ bankruptIn, wealth }) => bankruptIn !== null && wealth !== 0)).toEqual([]);
    const simulation = official.simulation(parseSpec(spec));
    for (const seed of ['another', spec.seed]) {
      simulation.start(luckOf(seed));
      simulation.playThrough(spec.maxRounds);
    }
    expect([...simulation.wealth()]).toEqual(wealth);
  });
});

test('sparing the savers their idle questions changes nothing', () => {
  holds(100, (spec) => {
    const askedEveryTime = watch(spec, () => {});
    expect(play(spec).players.map(({ wealth }) => wealth)).toEqual([...askedEveryTime.wealth()]);
  });
});

test('where a game stops is a possible start, with the same wealth', () => {
  holds(100, (spec) => {
    const result = play(spec);
    fc.pre(result.endedBy !== 'last-player');
    const { history } = play({ ...spec, start: positionOf(result), maxRounds: 1 }, { history: true });
    expect(history[0]).toEqual(result.players.map(({ wealth }) => wealth));
  });
});
