import * as v from 'valibot';
import { listOf } from '../../../input/list.js';
import { optionalKeys, wholeNumber } from '../../../input/validate.js';
import { DEED_ACTIONS, PLAIN_ACTIONS } from '../actions.js';
import { DECK_NAMES, DECK_SIZE } from '../pieces/cards.js';
import { OFFICIAL_SQUARES } from '../pieces/squares.js';
import { HOTEL, MOST_SEATS, STRIKES } from '../rules.js';

// The forms of the options that are more than a number or a name. What they may hold together is in `check.ts`.

const square = wholeNumber(0, OFFICIAL_SQUARES.length - 1);
const seat = wholeNumber(0, MOST_SEATS - 1);
const cash = wholeNumber(0, 1e15);
const jailCards = v.optional(listOf(v.picklist(DECK_NAMES)));

export const goods = optionalKeys({ deeds: v.optional(listOf(square)), jailCards, cash: v.optional(cash) });

export const ACTION: v.GenericSchema = v.variant('type', [
  v.strictObject({ type: v.picklist(PLAIN_ACTIONS) }),
  v.strictObject({ type: v.picklist(DEED_ACTIONS), square }),
  v.strictObject({ type: v.literal('bid'), amount: cash }),
  v.strictObject({ type: v.literal('offer'), to: seat, give: goods, take: goods }),
]);
export const AN_ACTION =
  "{ type }, with a square to build, sell, mortgage or lift, a whole amount to bid, or an offer's to, give and take";

const player = v.strictObject({
  cash,
  position: v.optional(square),
  inJail: v.optional(v.boolean()),
  jailCards,
  jailRolls: v.optional(wholeNumber(0, STRIKES - 1)),
  bankrupt: v.optional(v.boolean()),
  openingWealth: v.optional(cash),
});

export const deed = v.strictObject({
  square,
  owner: seat,
  buildings: v.optional(wholeNumber(0, HOTEL)),
  mortgaged: v.optional(v.boolean()),
});

export const POSITION: v.GenericSchema = v.strictObject({
  seat: v.optional(seat),
  players: listOf(player, 2, MOST_SEATS),
  deeds: v.optional(listOf(deed, 0, OFFICIAL_SQUARES.length)),
  pot: v.optional(cash),
  treasury: v.optional(cash),
});

export const ROLLS: v.GenericSchema = listOf(listOf(wholeNumber(1, 6), 1, 2));

const deck = v.optional(listOf(wholeNumber(0, DECK_SIZE - 1)));
export const DECKS: v.GenericSchema = optionalKeys({ chance: deck, communityChest: deck });
