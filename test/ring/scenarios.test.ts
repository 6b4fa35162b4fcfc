import { describe, expect, test } from 'vitest';
import { Dice, rollOf } from '../../lib/dice/dice.js';
import { luckOf } from '../../lib/dice/seed.js';
import { play } from '../../lib/game/play.js';
import { parseSpec } from '../../lib/game/schema.js';
import { RingGame } from '../../lib/models/ring/ring-game.js';

/** Plays with loaded dice, one list of sums for each round. Unless told, two players have $10 on ten squares. */
function scenario(spec, ...rounds) {
  const rules = parseSpec({ players: 2, properties: 10, maxRounds: rounds.length, ...spec });
  const sums = rounds.flat();
  const nextRolls = () => {
    const sum = sums.shift();
    return rollOf(Math.floor(sum / 2), Math.ceil(sum / 2));
  };
  const game = new RingGame(rules);
  game.start({ ...luckOf('loaded'), dice: new Dice({ nextRolls }) });
  game.playThrough(rules.maxRounds);
  expect(sums).toEqual([]);
  return { game, balances: [...game.wealth()], endedBy: game.endedBy, bankruptIn: [...game.bankruptIn] };
}

describe('the default rules', () => {
  test('the first to land on a square owns it, and the next pays its number plus one', () => {
    expect(scenario({}, [4, 4])).toMatchObject({ balances: [15, 5], endedBy: 'round-limit' });
  });

  test('reaching square 0 pays the salary, and the square can be owned', () => {
    expect(scenario({}, [10, 10]).balances).toEqual([21, 19]);
  });

  test("each lap pays, and one's own square is free", () => {
    expect(scenario({ players: 1, properties: 3 }, [12], [3]).balances).toEqual([3 + 4 * 3 + 3]);
  });

  test('the salary comes before the rent', () => {
    expect(scenario({ startingCash: 0 }, [2, 12])).toMatchObject({ balances: [3, 7], endedBy: 'round-limit' });
  });

  test('paying the last dollar is no bankruptcy', () => {
    expect(scenario({}, [9, 9])).toMatchObject({ balances: [20, 0], endedBy: 'round-limit', bankruptIn: [0, 0] });
  });
});

describe('money', () => {
  test.each([
    [{ startingCash: 50 }, [55, 45]],
    [{ startingCash: [1, 7.5] }, [6, 2.5]],
    [{ rents: 'flat' }, [15.5, 4.5]],
    [{ rents: [0, 0, 0, 0, 8, 0, 0, 0, 0, 0] }, [18, 2]],
    [{ basicIncome: 2 }, [17, 7]],
    // The owner gets 4 of the 5, and each gets half of the other 1.
    [{ landTax: 0.2 }, [14.5, 5.5]],
    // 15 and 5 are halved, and the pot of 10 is split.
    [{ wealthTax: 0.5 }, [12.5, 7.5]],
    // 10 and 5 are halved before the pot of 5 + 7.5 is split, and the income comes last.
    [{ landTax: 1, wealthTax: 0.5, basicIncome: 1 }, [12.25, 9.75]],
    // Only the owner's 6 is taxed, not the debt of 4.
    [{ startingCash: 1, onBankruptcy: 'debt', wealthTax: 0.5 }, [4.5, -2.5]],
  ])('one rent on square 4 under %j leaves %j', (spec, balances) => {
    expect(scenario(spec, [4, 4]).balances).toEqual(balances);
  });

  test('a salary is paid for a lap, not for a move', () => {
    expect(scenario({ salary: 2.5 }, [11, 9]).balances).toEqual([12.5, 10]);
  });

  test('a game that stops in mid-round shares the pot, with no wealth tax or income', () => {
    const spec = { startingCash: 4, landTax: 0.5, wealthTax: 0.5, basicIncome: 100 };
    expect(scenario(spec, [4, 4])).toMatchObject({ balances: [7, 1], endedBy: 'bankruptcy' });
  });
});

describe('when seat 1 claims square 2, then owes 6 on square 5 and holds 4', () => {
  const spec = { players: 3, startingCash: [20, 4, 20] };
  const opening = [5, 2, 3];
  // Seat 2 lands on square 2 in round 3. Seat 1's roll there would take it to square 9.
  const rest = [
    [2, 3, 3],
    [3, 4, 6],
  ];

  test("'stop' ends the game before seat 2 moves", () => {
    const ended = scenario({ ...spec, maxRounds: 9 }, opening, [2, 3]);
    expect(ended).toMatchObject({ balances: [24, 0, 20], endedBy: 'bankruptcy', bankruptIn: [0, 2, 0] });
  });

  test.each([
    ['continue', [34, 3, 27], 1, 9],
    ['debt', [36, 1, 27], 1, 9],
    ['land-to-creditor', [37, 0, 27], 0, 5],
    ['land-to-bank', [34, 0, 30], 2, 5],
  ])("'%s' leaves %j, square 2 with seat %i and seat 1 on square %i", (onBankruptcy, balances, owner, square) => {
    const { game, ...outcome } = scenario({ ...spec, onBankruptcy }, opening, ...rest);
    expect(outcome).toEqual({ balances, endedBy: 'round-limit', bankruptIn: [0, 2, 0] });
    expect([game.ownerOf(2), game.positions[1]]).toEqual([owner, square]);
  });
});

describe.each(['land-to-creditor', 'land-to-bank'])('%s', (onBankruptcy) => {
  test('ends the game when an elimination leaves one, who gets the pot', () => {
    const ended = scenario({ players: 3, startingCash: 2, landTax: 0.5, onBankruptcy }, [4, 4, 4]);
    expect(ended).toMatchObject({ balances: [6, 0, 0], endedBy: 'last-player' });
  });

  test('gives the eliminated no share of the pot and no income', () => {
    const spec = { players: 3, startingCash: 2, landTax: 1, basicIncome: 5, onBankruptcy };
    expect(scenario(spec, [4, 4, 5]).balances).toEqual([8, 0, 8]);
  });

  test('lets a lone player play on', () => {
    expect(scenario({ players: 1, onBankruptcy }, [4], [4]).endedBy).toBe('round-limit');
  });
});

describe('turn order', () => {
  function orders(turnOrder, maxRounds) {
    const { events } = play({ players: 3, startingCash: 1e6, turnOrder, maxRounds }, { events: true });
    const seats = events.filter(({ type }) => type === 'move').map(({ seat }) => seat);
    return seats.join('').match(/.../g);
  }

  test.each([
    ['fixed', ['012', '012', '012', '012']],
    ['rotate', ['012', '120', '201', '012']],
    ['snake', ['012', '210', '012', '210']],
  ])('%s', (turnOrder, expected) => {
    expect(orders(turnOrder, 4)).toEqual(expected);
  });

  test('shuffle gives everyone one turn a round, in every order', () => {
    expect([...new Set(orders('shuffle', 100))].sort()).toEqual(['012', '021', '102', '120', '201', '210']);
  });
});
