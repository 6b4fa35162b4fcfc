import * as v from 'valibot';
import { listOf } from '../../../input/list.js';
import { countField, field, nameField, wholeNumber } from '../../../input/validate.js';
import type { Option } from '../../options.js';
import * as shared from '../../options.js';
import { GOALS, MOST_SEATS } from '../rules.js';
import { DECKS, POSITION, ROLLS } from './shapes.js';

const DOLLARS = 'whole dollars from 0 to 1e9';
const dollars = wholeNumber(0, 1e9);
const MOST_PIECES = 1000;

function bySeatField(one: v.GenericSchema, allows: string, fallback: number): v.GenericSchema {
  const list = listOf(one, 2, MOST_SEATS);
  return field(v.union([one, list]), `${allows}, or a list with one for each of 2 to ${MOST_SEATS} seats`, fallback);
}

function rule(fallback: boolean, label: string, hint: string): Option {
  return { schema: field(v.boolean(), 'true or false', fallback), label, hint, houseRule: true };
}

export const OFFICIAL_OPTIONS: Record<string, Option> = {
  startingCash: { ...shared.startingCashOption(bySeatField(dollars, DOLLARS, 1500)), houseRule: true },
  salary: {
    ...shared.salaryOption(bySeatField(dollars, DOLLARS, 200)),
    hint: 'Paid for reaching or passing Go.',
    houseRule: true,
  },
  dice: {
    schema: bySeatField(wholeNumber(1, 2), '1 or 2', 2),
    label: 'Dice',
    hint: 'How many dice a player throws: 1 or 2.',
    oneFor: 'players',
    phrase: ['die', 'dice'],
    houseRule: true,
  },
  auctions: rule(true, 'Auctions', 'A deed that is declined goes to the highest bidder.'),
  trading: rule(true, 'Trading', 'Players may swap deeds, jail cards and cash.'),
  doublesRollAgain: rule(true, 'Doubles roll again', 'A double earns another roll, and the third goes to jail.'),
  freeParkingPot: rule(false, 'Free Parking pot', 'Taxes and fines go to whoever next lands on Free Parking.'),
  goBonus: {
    schema: field(dollars, DOLLARS, 0),
    label: 'Bonus on Go (dollars)',
    hint: 'Paid on top of the salary for landing on Go.',
    money: true,
    houseRule: true,
  },
  rentInJail: rule(true, 'Rent in jail', 'An owner in jail still collects rent.'),
  houses: {
    schema: countField(MOST_PIECES, 32, 0),
    label: "The bank's houses",
    phrase: ['house', 'houses'],
    houseRule: true,
  },
  hotels: {
    schema: countField(MOST_PIECES, 12, 0),
    label: "The bank's hotels",
    phrase: ['hotel', 'hotels'],
    houseRule: true,
  },
  landTax: { ...shared.LAND_TAX, houseRule: true },
  wealthTax: {
    ...shared.WEALTH_TAX,
    hint: "A share of each player's cash, which is then shared equally.",
    houseRule: true,
  },
  basicIncome: { ...shared.BASIC_INCOME, schema: field(dollars, DOLLARS, 0), houseRule: true },
  goal: {
    schema: nameField(GOALS, 'last-player'),
    label: 'Goal',
    meanings: {
      'last-player': 'The last player left wins.',
      'everyone-doubled': 'All win together once each has twice their opening wealth.',
    },
    phrase: 'alone',
    houseRule: true,
  },
  start: {
    schema: field(
      POSITION,
      `a position of 2 to ${MOST_SEATS} players: { seat, players: [{ cash, position, inJail }, …], deeds: [{ square, owner, buildings, mortgaged }, …] }`,
    ),
    label: 'Starting position',
  },
  rolls: {
    schema: field(ROLLS, 'a list of throws, each of one or two faces from 1 to 6, such as [[3, 4], [6, 6]]'),
    label: 'First throws',
  },
  decks: {
    schema: field(DECKS, '{ chance, communityChest }, each the card numbers 0 to 15, top first'),
    label: 'Order of the cards',
  },
};
