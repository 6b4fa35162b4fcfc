import { InputError } from '../../../input/input-error.js';
import { DECK_NAMES, DECK_SIZE, jailCardOf } from '../pieces/cards.js';
import { DEED_ON } from '../pieces/deeds.js';
import { GO_TO_JAIL, JAIL, OFFICIAL_SQUARES } from '../pieces/squares.js';
import { HOTEL, type OfficialRules, type PlayerPosition, type Position } from '../rules.js';
import type { OfficialSpec } from './spec.js';

const BY_SEAT = ['strategies', 'startingCash', 'salary', 'dice'] as const;

/** Refuses a position or a deck that no game could have. A position sets the number of players. */
export function checkSpec(spec: OfficialSpec, given: Record<string, unknown>): OfficialSpec {
  checkDecks(spec);
  if (!spec.start) return spec;
  const players = spec.start.players.length;
  const counted = given.players === undefined ? BY_SEAT.find((key) => Array.isArray(spec[key])) : 'players';
  if (counted && spec.players !== players) {
    throw new InputError('start', `start has ${players} players, but ${counted} is for ${spec.players}.`);
  }
  const reason = faultOfPlayers(spec.start) ?? faultOfDeeds(spec.start) ?? faultOfSupply(spec, spec.start);
  if (reason) throw new InputError('start', `start is impossible: ${reason}.`);
  return { ...spec, players };
}

function checkDecks({ decks, start }: OfficialRules): void {
  for (const name of DECK_NAMES) {
    const deck = decks?.[name];
    if (!deck) continue;
    const held = start?.players.some(({ jailCards }) => jailCards?.includes(name));
    for (let card = 0; card < DECK_SIZE; card++) {
      const copies = deck.filter((other) => other === card).length;
      if (copies === 1 || (copies === 0 && held && card === jailCardOf(name))) continue;
      const fault = copies === 0 ? 'is missing' : `is there ${copies} times`;
      throw new InputError(
        'decks',
        `decks.${name} must list each of its ${DECK_SIZE} cards once, but ${card} ${fault}.`,
      );
    }
  }
}

function faultOfPlayers({ players, seat = 0 }: Position): string | null {
  if (players.filter(({ bankrupt }) => !bankrupt).length < 2) return 'fewer than two players are still in';
  if (!players[seat]) return `it is the turn of seat ${seat}, but the seats are 0 to ${players.length - 1}`;
  if (players[seat].bankrupt) return `it is the turn of seat ${seat}, who is bankrupt`;
  const cards = players.flatMap(({ jailCards = [] }) => jailCards);
  const twice = cards.find((deck, place) => cards.indexOf(deck) < place);
  if (twice) return `there is only one ${twice} jail card`;
  const faults = players.map(faultOfPlayer);
  const first = faults.findIndex(Boolean);
  return first < 0 ? null : `seat ${first} ${faults[first]}`;
}

function faultOfPlayer({ cash, position = 0, inJail, jailRolls, jailCards, bankrupt }: PlayerPosition): string | null {
  if (bankrupt && (cash > 0 || inJail || jailCards?.length)) return 'is bankrupt, but has cash, a card or a jail term';
  if (inJail && position !== JAIL) return `is in jail, so its position must be ${JAIL}, not ${position}`;
  if (position === GO_TO_JAIL) return `stands on square ${GO_TO_JAIL}, which sends a player to jail`;
  return jailRolls && !inJail ? 'has jailRolls, but is not in jail' : null;
}

function faultOfDeeds({ players, deeds = [] }: Position): string | null {
  for (const held of deeds) {
    const { square, owner, buildings = 0 } = held;
    const deed = DEED_ON[square];
    const place = `${OFFICIAL_SQUARES[square].name} (square ${square})`;
    if (!deed) return `${place} cannot be owned`;
    if (deeds.filter((other) => other.square === square).length > 1) return `${place} is listed twice`;
    if (!players[owner] || players[owner].bankrupt) return `${place} belongs to seat ${owner}, who is not in the game`;
    if (buildings === 0) continue;
    if (deed.kind !== 'street') return `nothing can be built on ${place}`;
    const group = deed.group.deeds.map((street) => deeds.find((other) => other.square === street.square));
    if (group.some((other) => other?.owner !== owner))
      return `${place} has buildings, but its owner lacks the whole group`;
    if (group.some((other) => other?.mortgaged)) return `${place} has buildings, but its group has a mortgage`;
    if (group.some((other) => (other?.buildings ?? 0) < buildings - 1))
      return `the group of ${place} is built unevenly`;
  }
  return null;
}

function faultOfSupply(supply: OfficialRules, { deeds = [] }: Position): string | null {
  const houses = deeds.reduce((sum, { buildings = 0 }) => sum + (buildings % HOTEL), 0);
  const hotels = deeds.filter(({ buildings }) => buildings === HOTEL).length;
  if (houses > supply.houses) return `it has ${houses} houses, and the game has ${supply.houses}`;
  return hotels > supply.hotels ? `it has ${hotels} hotels, and the game has ${supply.hotels}` : null;
}
