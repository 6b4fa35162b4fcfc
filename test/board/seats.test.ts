import { describe, expect, test } from 'vitest';
import { play } from '../../lib/game/play.js';
import { InputError } from '../../lib/input/input-error.js';

/** glibc's first rolls for seed 1 are 2+5 and 4+2, so seat 1 is offered The Angel Islington. */
const GAME = { game: 'board', players: 2, seed: 1 };
const asBuyer = (choices) => choices.find((choice) => ['buy', 'pay', 'keep', 'pass'].includes(choice));
const outcome = ({ rounds, endedBy, players }) => ({ rounds, endedBy, players });

describe('a human seat', () => {
  const humans = { ...GAME, strategies: 'human' };

  test('makes the game wait, with no winner', () => {
    expect(play(humans)).toMatchObject({
      endedBy: null,
      rounds: 1,
      winners: [],
      pending: { seat: 1, question: 'buy', choices: ['buy', 'decline'], square: 6, price: 100 },
      spec: { choices: [] },
    });
  });

  test.each([['human'], [['human', 'buyer']]])(
    'answered as a buyer, one call at a time, plays as one: %j',
    (strategies) => {
      let result = play({ ...GAME, strategies });
      while (result.pending) {
        result = play({ ...result.spec, choices: [...result.spec.choices, asBuyer(result.pending.choices)] });
      }
      expect(outcome(result)).toEqual(outcome(play(GAME)));
    },
  );

  test('has history only for the rounds that are over', () => {
    expect(play(humans, { history: true }).history).toEqual([[1500, 1500]]);
  });

  test('cannot give an answer to another question', () => {
    expect(() => play({ ...humans, choices: ['bid'] })).toThrow(`choices[0] must be 'buy' or 'decline', got "bid"`);
  });

  test('cannot give more answers than were asked for', () => {
    expect(() => play({ ...humans, maxRounds: 1, choices: ['buy', 'buy'] })).toThrow(
      '2 answers, but the game asked humans for 1',
    );
    expect(() => play({ ...GAME, choices: ['buy'] })).toThrow(InputError);
  });

  test('cannot change later games through pending', () => {
    play(humans).pending.choices.length = 0;
    expect(play(humans).pending.choices).toEqual(['buy', 'decline']);
  });
});

describe('a function as a strategy', () => {
  test('gets the state and the legal choices', () => {
    const calls = [];
    play({ ...GAME, maxRounds: 1, strategies: (state, choices) => calls.push([state, choices]) && 'buy' });
    const state = {
      round: 1,
      unsold: 28,
      players: [{ position: 7 }, { position: 6, cash: 1500 }],
      pending: { seat: 1, price: 100 },
    };
    expect(calls).toMatchObject([[state, ['buy', 'decline']]]);
  });

  test('cannot cheat by changing them', () => {
    function cheat(state, choices) {
      const choice = asBuyer(choices.splice(0));
      state.players[state.pending.seat].cash = 1e6;
      state.owners.fill(state.pending.seat);
      return choice;
    }
    expect(outcome(play({ ...GAME, strategies: [cheat, 'buyer'] }))).toEqual(outcome(play(GAME)));
  });

  test.each([['bid'], ['BUY'], [undefined], [0], [true], [['buy']]])(
    'answering %j is an error that names the legal answers',
    (answer) => {
      const attempt = () => play({ ...GAME, strategies: () => answer });
      expect(attempt).toThrow(InputError);
      expect(attempt).toThrow(/must be 'buy' or 'decline', got .*seat 1 .* round 1/);
    },
  );

  test('keeps its own errors', () => {
    expect(() => play({ ...GAME, strategies: () => JSON.parse('{') })).toThrow(SyntaxError);
  });

  test('is recorded as a human and its answers, which replay without it', () => {
    const result = play({ ...GAME, strategies: ['random', (_, choices) => choices[0]] });
    expect(result.spec.strategies).toEqual(['random', 'human']);
    expect(play(result.spec)).toEqual(result);
  });

  test('beside a human takes none of the given choices', () => {
    const result = play({ ...GAME, strategies: ['human', (_, choices) => asBuyer(choices)], choices: ['decline'] });
    expect([result.pending.seat, result.players[0].properties, result.spec.choices[0]]).toEqual([0, [], 'buy']);
    expect(play(result.spec)).toEqual(result);
  });
});

test("gives a strategy a list of choices that is apart from its question's", () => {
  const lengths = [];
  const last = ({ pending }, choices) => {
    const answer = choices.pop();
    lengths.push(pending.choices.length - choices.length);
    return answer;
  };
  play({ game: 'board', strategies: last, maxRounds: 3 });
  expect(new Set(lengths)).toEqual(new Set([1]));
});
