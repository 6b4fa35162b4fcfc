import fc from 'fast-check';
import { GROUPS } from '../../lib/models/official/pieces/deeds.js';

const between = (min, max) => fc.integer({ min, max });
const oneOf = fc.constantFrom;
const listOf = (item, length) => fc.array(item, { minLength: length, maxLength: length });

/** A group is either one player's and built evenly, or scattered, with some deeds unsold and some mortgaged. */
function deedsOf({ deeds, houseCost }, players) {
  const seat = between(0, players - 1);
  const scattered = listOf(fc.option(fc.record({ owner: seat, mortgaged: fc.boolean() }), { freq: 4 }), deeds.length);
  const built = fc
    .tuple(seat, between(0, 4), listOf(between(0, 1), deeds.length))
    .map(([owner, level, more]) => more.map((extra) => ({ owner, buildings: level + extra })));
  return (houseCost > 0 ? fc.oneof(scattered, built) : scattered).map((list) =>
    list.flatMap((held, place) => (held ? [{ square: deeds[place].square, ...held }] : [])),
  );
}

function positions(players) {
  const cash = oneOf(0, 20, 150, 600, 3000);
  const player = fc.oneof(
    fc.record({ cash, position: between(0, 39).filter((square) => square !== 30) }),
    fc.record({ cash, position: fc.constant(10), inJail: fc.constant(true), jailRolls: between(0, 2) }),
  );
  const groups = fc.tuple(...GROUPS.map((group) => deedsOf(group, players)));
  return fc
    .tuple(between(0, players - 1), listOf(player, players), groups, listOf(between(-1, players - 1), 2))
    .map(([seat, seated, deeds, holders]) => ({
      seat,
      players: seated.map((one, id) => ({
        ...one,
        jailCards: ['chance', 'communityChest'].filter((_, deck) => holders[deck] === id),
      })),
      deeds: deeds.flat(),
    }));
}

/** Any rules, seats and position. The bank has few pieces to spare, so that shortages are common. */
export const randomSpecs = between(2, 8)
  .chain((players) =>
    fc.record({
      game: fc.constant('official'),
      maxRounds: between(1, 40),
      strategies: listOf(oneOf('random', 'random', 'trader', 'eager', 'patient'), players),
      startingCash: listOf(between(0, 2000), players),
      salary: listOf(oneOf(0, 100, 200), players),
      dice: listOf(oneOf(1, 2, 2), players),
      auctions: fc.boolean(),
      trading: oneOf(true, true, false),
      doublesRollAgain: fc.boolean(),
      freeParkingPot: fc.boolean(),
      goBonus: oneOf(0, 200),
      rentInJail: fc.boolean(),
      houses: oneOf(0, 2, 5, 32),
      hotels: oneOf(0, 1, 12),
      landTax: oneOf(0, 0.35, 1),
      wealthTax: oneOf(0, 0.07),
      basicIncome: oneOf(0, 7),
      goal: oneOf('last-player', 'everyone-doubled'),
      start: fc.option(positions(players), { nil: undefined }),
      seed: fc.nat(),
    }),
  )
  .map((spec) => {
    const { houses, hotels } = piecesOn(spec.start?.deeds.map(({ buildings = 0 }) => buildings) ?? []);
    return { ...spec, houses: spec.houses + houses, hotels: spec.hotels + hotels };
  });

export function piecesOn(buildings) {
  return {
    houses: buildings.filter((count) => count < 5).reduce((sum, count) => sum + count, 0),
    hotels: buildings.filter((count) => count === 5).length,
  };
}
