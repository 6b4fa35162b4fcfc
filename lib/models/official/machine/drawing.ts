import { sumOf } from '../../../dice/dice.js';
import type { Log } from '../events.js';
import { CARDS, type DeckName } from '../pieces/cards.js';
import { DEEDS, type DeedSet, deedsIn, lowestIn, RAILROADS, UTILITIES } from '../pieces/deeds.js';
import { OFFICIAL_SQUARES } from '../pieces/squares.js';
import { facesThrown, type Throws } from '../pieces/throws.js';
import { HOTEL } from '../rules.js';
import { activeFrom, BANK, type OfficialState, type Player } from '../state.js';
import { charge, debtOf } from './debts.js';
import { goToJail, rentOrOffer, stepsTo, walk, windfall } from './steps.js';

const UTILITY_CARD_MULTIPLE = 10;
/** By square: the deeds between it and Go. */
const AFTER = OFFICIAL_SQUARES.map((_, from) =>
  DEEDS.reduce((set, { square, bit }) => (square > from ? set | bit : set), 0),
);

/** Draws a card and obeys it. True if it moved the player to a square that has yet to take effect. */
export function draw(state: OfficialState, player: Player, deck: DeckName, throws: Throws, log: Log): boolean {
  const pile = deck === 'chance' ? state.decks.chance : state.decks.communityChest;
  const number = pile.cards[pile.top];
  const card = (deck === 'chance' ? CARDS.chance : CARDS.communityChest)[number];
  const { effect } = card;
  const { seat, position } = player;
  log?.push({ round: state.round, seat, type: 'card', deck, card: number, text: card.text });
  if (effect === 'jail-card') {
    player.jailCards = [...player.jailCards, deck].sort();
    pile.cards.splice(pile.top, 1);
    pile.top %= pile.cards.length;
    return false;
  }
  if (++pile.top === pile.cards.length) pile.top = 0;
  if (effect === 'collect') windfall(state, player, 'bank', card.amount, log);
  else if (effect === 'pay') charge(state, player, BANK, card.amount, 'card', log);
  else if (effect === 'repairs')
    charge(state, player, BANK, repairBill(state, player, card.house, card.hotel), 'card', log);
  else if (effect === 'go-to-jail') goToJail(state, player, log);
  else if (effect === 'pay-each' || effect === 'collect-from-each') {
    for (const other of activeFrom(state, seat).slice(1)) {
      const [debtor, creditor] = effect === 'pay-each' ? [player, other] : [other, player];
      state.agenda.push(debtOf(debtor, creditor.seat, card.amount, 'card'));
    }
  } else if (effect === 'move-to' || effect === 'back-three') {
    moveByCard(state, player, effect === 'move-to' ? stepsTo(card.square, position) : -3, log);
    return true;
  } else rideToNext(state, player, effect === 'next-railroad' ? RAILROADS : UTILITIES, throws, log);
  return false;
}

function rideToNext(state: OfficialState, player: Player, kind: DeedSet, throws: Throws, log: Log): void {
  const { seat, position } = player;
  const deed = lowestIn(kind & AFTER[position] || kind);
  moveByCard(state, player, stepsTo(deed.square, position), log);
  let rent = 2 * rentOrOffer(state, player, deed, 1);
  if (rent > 0 && kind === UTILITIES) {
    const roll = throws.forRent(seat, player.dice);
    log?.push({ round: state.round, seat, type: 'utility-roll', dice: facesThrown(roll) });
    rent = UTILITY_CARD_MULTIPLE * sumOf(roll);
  }
  charge(state, player, state.owners[deed.square], rent, 'rent', log);
}

function moveByCard(state: OfficialState, player: Player, steps: number, log: Log): void {
  const salary = walk(state, player, steps);
  log?.push({ round: state.round, seat: player.seat, type: 'card-move', square: player.position, salary });
}

function repairBill({ buildings }: OfficialState, { wholeGroups }: Player, house: number, hotel: number): number {
  return deedsIn(wholeGroups).reduce(
    (bill, { square }) => bill + (buildings[square] === HOTEL ? hotel : buildings[square] * house),
    0,
  );
}
