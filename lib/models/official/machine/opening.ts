import { DECK_NAMES, type DeckName, jailCardOf } from '../pieces/cards.js';
import { deedOn } from '../pieces/deeds.js';
import { OFFICIAL_SQUARES } from '../pieces/squares.js';
import type { Throws } from '../pieces/throws.js';
import type { OfficialRules } from '../rules.js';
import { BANK, type OfficialState, type Pile, type Player, transfer, wealthOf } from '../state.js';
import { setBuildings } from './estate.js';

const NO_OWNERS = Array.from(OFFICIAL_SQUARES, () => BANK);
const NO_BUILDINGS = Array.from(OFFICIAL_SQUARES, () => 0);

/** A new game, or the position in `rules.start`. */
export function openingState(rules: OfficialRules, throws: Throws): OfficialState {
  const { start, decks } = rules;
  const players: Player[] = [];
  while (players.length < rules.players) players.push(newPlayer(rules, players.length));
  // Both are always shuffled, so that giving one deck leaves the other as the seed has it.
  const [chance, communityChest] = [throws.shuffledDeck(), throws.shuffledDeck()];
  const pileOf = (deck: DeckName, cards: number[]): Pile => {
    const isHeld = players.some(({ jailCards }) => jailCards.includes(deck));
    return { cards: isHeld ? cards.filter((card) => card !== jailCardOf(deck)) : cards.slice(), top: 0 };
  };
  const state: OfficialState = {
    rules,
    throws,
    onlyImprove: 0,
    round: 0,
    seat: players.length,
    step: 'done',
    doubles: 0,
    offers: 0,
    agenda: [],
    question: null,
    asked: 0,
    offer: null,
    players,
    owners: NO_OWNERS.slice(),
    buildings: NO_BUILDINGS.slice(),
    mortgaged: 0,
    houses: rules.houses,
    hotels: rules.hotels,
    decks: {
      chance: pileOf('chance', decks?.chance ?? chance),
      communityChest: pileOf('communityChest', decks?.communityChest ?? communityChest),
    },
    pot: start?.pot ?? 0,
    treasury: start?.treasury ?? 0,
    activePlayers: players.filter(({ active }) => active).length,
    endedBy: null,
    turns: 0,
    rolls: 0,
  };
  for (const { square, owner, buildings = 0, mortgaged } of start?.deeds ?? []) {
    transfer(state, deedOn(square), owner);
    setBuildings(state, square, buildings);
    if (mortgaged) state.mortgaged |= deedOn(square).bit;
  }
  for (const player of players) {
    player.openingWealth = start?.players[player.seat].openingWealth ?? wealthOf(state, player);
  }
  return state;
}

function newPlayer({ start, startingCash, salary, dice, players }: OfficialRules, seat: number): Player {
  const own = (option: number | number[]): number => (Array.isArray(option) ? option[seat] : option);
  const given = start?.players[seat];
  return {
    seat,
    salary: own(salary),
    dice: own(dice),
    cash: given?.cash ?? own(startingCash),
    position: given?.position ?? 0,
    inJail: given?.inJail ?? false,
    jailRolls: given?.jailRolls ?? 0,
    jailCards: DECK_NAMES.filter((deck) => given?.jailCards?.includes(deck)),
    deeds: 0,
    wholeGroups: 0,
    active: !given?.bankrupt,
    bankruptIn: given?.bankrupt ? 0 : null,
    openingWealth: 0,
    refusedIn: new Array(players).fill(0),
  };
}
