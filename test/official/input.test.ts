import { expect, test } from 'vitest';
import { play } from '../../lib/game/play.js';

const official = (spec) => play({ game: 'official', maxRounds: 30, ...spec });
const two = [{ cash: 1 }, { cash: 1 }];
const withDeeds = (...deeds) => ({
  start: { players: two, deeds: deeds.map(([square, more]) => ({ square, owner: 0, ...more })) },
});
const withPlayer = (player) => ({ start: { players: [{ cash: 0, ...player }, ...two] } });

test.each([
  [{ players: 9 }, 'from 2 to 8'],
  [{ salary: 0.5 }, 'whole dollars'],
  [{ dice: [2, 3] }, 'with 3 at index 1'],
  [{ dice: [1, 2], rolls: [[1, 2]] }, 'rolls[0] is [1,2], but seat 0 throws one die'],
  [{ decks: { chance: [0, 0] } }, '0 is there 2 times'],
  [{ decks: [] }, 'decks must be { chance, communityChest }'],
  [{ decks: new Map([['chance', [0]]]) }, 'got an object of type Map'],
  [{ strategies: 'human', choices: [{ type: 'offer', to: 1, give: [], take: { cash: 1 } }] }, 'with [] at [0].give'],
  [{ start: { players: [{ cash: 1 }] } }, 'a position of 2 to 8 players'],
  [{ players: 3, start: { players: two } }, 'start has 2 players, but players is for 3'],
  [{ dice: [1, 2, 2], start: { players: two } }, 'but dice is for 3'],
  [{ start: { seat: 2, players: two } }, 'the seats are 0 to 1'],
  [withPlayer({ cash: -5 }), 'with -5 at players[0].cash'],
  [withPlayer({ jail: true }), 'the unknown key "jail" in players[0]'],
  [withPlayer({ inJail: true }), 'its position must be 10'],
  [withPlayer({ position: 30 }), 'sends a player to jail'],
  [withPlayer({ jailRolls: 1 }), 'is not in jail'],
  [withPlayer({ bankrupt: true }), 'seat 0, who is bankrupt'],
  [withPlayer({ jailCards: ['chance', 'chance'] }), 'only one chance jail card'],
  [withDeeds([2]), 'Community Chest (square 2) cannot be owned'],
  [withDeeds([1], [1]), 'listed twice'],
  [withDeeds([1, { owner: 2 }]), 'not in the game'],
  [withDeeds([5, { buildings: 1 }]), 'nothing can be built'],
  [withDeeds([1, { buildings: 1 }], [3, { owner: 1 }]), 'lacks the whole group'],
  [withDeeds([1, { buildings: 1 }], [3, { mortgaged: true }]), 'has a mortgage'],
  [withDeeds([1, { buildings: 2 }], [3]), 'built unevenly'],
  [{ houses: 1, ...withDeeds([1, { buildings: 1 }], [3, { buildings: 1 }]) }, 'it has 2 houses, and the game has 1'],
  [
    { strategies: 'human', rolls: [[1, 2]], choices: [{ type: 'done' }] },
    "seat 0 is asked the 'buy' question in round 1",
  ],
  [{ strategies: 'human', choices: ['buy'] }, 'a list of actions'],
  [{ choices: [{ type: 'buy' }] }, 'the game asked humans for 0'],
  [{ strategies: () => 'buy' }, 'A strategy must return an action'],
  [{ strategies: () => ({ type: 'build', square: 0 }), rolls: [[4, 6]] }, 'seat 0 does not own square 0'],
])('%j is refused', (spec, message) => {
  expect(() => official(spec)).toThrow(message);
});

test('a strategy that hands every question to a bot plays as that bot, and replays without the function', () => {
  const result = official({ strategies: [() => 'trader', 'random', () => 'eager'] });
  expect(result.players).toEqual(official({ strategies: ['trader', 'random', 'eager'] }).players);
  expect(result.spec.strategies).toEqual(['human', 'random', 'human']);
  expect(play(JSON.parse(JSON.stringify(result.spec)))).toEqual(result);
});

test('a strategy sees neither cards nor bids, and cannot change the game through its view', () => {
  const vandal = (view) => {
    expect(Object.keys(view)).toEqual(['round', 'players', 'deeds', 'houses', 'hotels', 'pot', 'pending']);
    for (const player of view.players) player.jailCards.push('chance');
    for (const goods of [view.pending.give, view.pending.take]) goods?.deeds?.splice(0);
    return 'trader';
  };
  expect(official({ strategies: vandal }).players).toEqual(official({}).players);
});
