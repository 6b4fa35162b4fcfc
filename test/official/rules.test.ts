import { describe, expect, test } from 'vitest';
import { play } from '../../lib/game/play.js';
import { positionOf } from '../../lib/game/position.js';
import { shareOf } from '../../lib/models/official/rules.js';

// What the fixtures' bots never do: trade, bid freely, raise money by choice or slip.

const owned = (owner, squares, more = {}) => squares.map((square) => ({ square, owner, ...more }));
const act = (type, square) => (square === undefined ? { type } : { type, square });
const bid = (amount) => ({ type: 'bid', amount });
const offer = (give, take) => ({ type: 'offer', to: 1, give, take });
const balances = ({ players }) => players.map(({ balance }) => balance);

/** Humans with this cash. Unless told otherwise, seat 0 rolls to the jail's visiting side, and then manages. */
function scene(cash, deeds, choices, more = {}) {
  const players = cash.map((one) => (typeof one === 'number' ? { cash: one } : one));
  return play(
    { game: 'official', strategies: 'human', start: { players, deeds }, rolls: [[4, 6]], choices, ...more },
    { events: true },
  );
}

describe('an auction', () => {
  const baltic = (...bids) => scene([500, 500, 500], [], [act('decline'), ...bids.map(bid)], { rolls: [[1, 2]] });

  test.each([
    [
      [10, 90, 40],
      [500, 459, 500],
    ],
    [
      [0, 70, 70],
      [500, 430, 500],
    ],
    [
      [70, 70, 0],
      [430, 500, 500],
    ],
    [
      [0, 0, 300],
      [500, 500, 499],
    ],
    [
      [0, 0, 0],
      [500, 500, 500],
    ],
  ])('with limits %j leaves %j', (bids, cash) => {
    expect(balances(baltic(...bids))).toEqual(cash);
  });

  test('is sealed, and limited to cash', () => {
    const waiting = baltic(123);
    expect(waiting.pending).toEqual({
      seat: 1,
      question: 'bid',
      square: 3,
      price: 60,
      most: 500,
      choices: [60, 30, 0].map(bid),
    });
    expect(JSON.stringify(waiting.events)).not.toContain('123');
    expect(() => baltic(501)).toThrow('seat 0 has only $500');
  });
});

describe('a trade', () => {
  const deeds = [...owned(0, [39], { mortgaged: true }), ...owned(1, [5]), ...owned(1, [1, 3], { buildings: 1 })];
  const cash = [{ cash: 300, jailCards: ['chance'] }, 10];

  test('moves deeds, cards and cash, and the receiver of a mortgage pays its interest', () => {
    const deal = offer({ deeds: [39], jailCards: ['chance'], cash: 15 }, { deeds: [5] });
    expect(scene(cash, deeds, [deal]).pending).toMatchObject({ seat: 1, question: 'offer', from: 0, give: deal.give });
    expect(scene(cash, deeds, [deal, act('accept')]).players).toMatchObject([
      { balance: 285, properties: [5], jailCards: [] },
      { balance: 5, properties: [1, 3, 39], jailCards: ['chance'] },
    ]);
    expect(scene(cash, deeds, [deal, act('refuse')]).players).toEqual(scene(cash, deeds, []).players);
  });

  test.each([
    [offer({ deeds: [39] }, {}), 'seat 1 could not pay $20 of interest'],
    [offer({}, { deeds: [3] }), 'the group of Baltic Avenue has buildings'],
    [offer({ deeds: [5] }, {}), 'seat 0 does not own Reading Railroad'],
    [offer({ cash: 100 }, { cash: 11 }), 'seat 1 has only $10'],
    [offer({}, { deeds: [5, 5] }), 'lists something twice'],
    [offer({ jailCards: ['communityChest'] }, {}), 'does not hold that jail card'],
    [offer({}, {}), 'nothing would change hands'],
    [{ ...offer({ cash: 1 }, {}), to: 2 }, 'another player who is still in'],
  ])('is refused: %j', (deal, reason) => {
    expect(() => scene(cash, deeds, [deal])).toThrow(reason);
  });

  test('may be offered ten times a turn, and never without trading', () => {
    const begging = (times) => Array.from({ length: times }, () => [offer({}, { cash: 1 }), act('refuse')]).flat();
    expect(scene(cash, deeds, begging(10)).pending).toMatchObject({ question: 'manage', offersLeft: 0 });
    expect(() => scene(cash, deeds, begging(11))).toThrow('at most 10 offers');
    expect(() => scene(cash, deeds, begging(1), { trading: false })).toThrow('no trading');
  });
});

test('a player may mortgage to buy, and lifting costs a tenth more, rounded up', () => {
  const buying = (...choices) => scene([0, 0], owned(0, [37]), choices, { rolls: [[1, 2]] });
  expect(buying().pending.choices).toEqual([act('mortgage', 37), act('decline')]);
  expect(buying(act('mortgage', 37), act('buy')).players[0]).toMatchObject({ balance: 115, properties: [3, 37] });
  expect(balances(scene([200, 0], owned(0, [37], { mortgaged: true }), [act('lift', 37)]))).toEqual([7, 0]);
});

test('a hotel goes back to four houses, and in a shortage takes its whole group with it', () => {
  const selling = (houses) => scene([0, 0], owned(0, [37, 39], { buildings: 5 }), [act('sell', 39)], { houses });
  expect(selling(4)).toMatchObject({ deeds: [{ buildings: 5 }, { buildings: 4 }], players: [{ balance: 100 }, {}] });
  expect(selling(3)).toMatchObject({ deeds: [{ buildings: 0 }, { buildings: 0 }], players: [{ balance: 1000 }, {}] });
});

test('a share is of the true product, rounded down', () => {
  for (let percent = 0; percent <= 100; percent++) {
    const amounts = Array.from({ length: 2001 }, (_, amount) => amount);
    const wrong = amounts.filter((amount) => shareOf(amount, percent / 100) !== Math.floor((amount * percent) / 100));
    expect(wrong).toEqual([]);
  }
});

test('each seat throws the same dice, whatever the rules and the other seats do', () => {
  const throwsOf = (rules) =>
    play({ game: 'official', maxRounds: 15, seed: 'paired', ...rules }, { events: true })
      .events.filter(({ seat, type }) => seat === 1 && ['move', 'third-double'].includes(type))
      .map(({ dice }) => dice)
      .slice(0, 12);
  expect(throwsOf({ players: 3, dice: [1, 2, 2], doublesRollAgain: false, strategies: 'eager' })).toEqual(
    throwsOf({ strategies: 'eager' }),
  );
});

describe('positionOf', () => {
  test('settles the open question, and gives the next throw to the next seat', () => {
    const { seat, players, deeds } = positionOf(scene([500, 500], [], [], { rolls: [[1, 2]] }));
    expect({ seat, players, deeds }).toMatchObject({
      seat: 1,
      players: [{ cash: 440, position: 3 }, { cash: 500 }],
      deeds: owned(0, [3]),
    });
  });

  test('keeps the turn after a double, and stops at the jail door', () => {
    expect(positionOf(scene([500, 500], [], [], { rolls: [[3, 3]] })).seat).toBe(0);
    const jailed = { cash: 500, position: 10, inJail: true, jailRolls: 2 };
    expect(positionOf(scene([jailed, 500], [], []))).toMatchObject({ seat: 0, players: [jailed, {}] });
  });

  test.each([
    [play({ game: 'official' }), 'The game is decided'],
    [play({ game: 'board' }), 'this is the board game'],
    [{ game: 'official' }, 'a result of play(), or a saved game'],
  ])('refuses case %#', (game, message) => {
    expect(() => positionOf(game)).toThrow(message);
  });
});
