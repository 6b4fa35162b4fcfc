import * as v from 'valibot';
import { listOf } from '../../../input/list.js';
import { countField, defaultOf, field, nameField, wholeNumber } from '../../../input/validate.js';
import type { Option } from '../../options.js';
import * as shared from '../../options.js';
import { OFFICIAL_BOT_NAMES } from '../bots/bots.js';
import { GOALS, MOST_SEATS, type OfficialRules } from '../rules.js';
import { ACTION, AN_ACTION, DECKS, POSITION, ROLLS } from './shapes.js';

const DOLLARS = 'whole dollars from 0 to 1e9';
const dollars = wholeNumber(0, 1e9);
const MOST_PIECES = 1000;

function bySeatField(one: v.GenericSchema, allows: string, fallback: number): v.GenericSchema {
  const list = listOf(one, 2, MOST_SEATS);
  return field(v.union([one, list]), `${allows}, or a list with one for each of 2 to ${MOST_SEATS} seats`, fallback);
}

function rule(fallback: boolean, label: string, hint: string): Option {
  return { schema: field(v.boolean(), 'true or false', fallback), label, hint };
}

export const OFFICIAL_OPTIONS: Record<string, Option> = {
  players: shared.playersOption(4, 2, MOST_SEATS),
  maxRounds: shared.maxRoundsOption(1000),
  strategies: shared.strategiesOption(OFFICIAL_BOT_NAMES, 'trader', MOST_SEATS),
  startingCash: shared.startingCashOption(bySeatField(dollars, DOLLARS, 1500)),
  salary: { ...shared.salaryOption(bySeatField(dollars, DOLLARS, 200)), hint: 'Paid for reaching or passing Go.' },
  dice: {
    schema: bySeatField(wholeNumber(1, 2), '1 or 2', 2),
    label: 'Dice',
    hint: 'How many dice a player throws: 1 or 2.',
    oneFor: 'players',
    phrase: ['die', 'dice'],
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
  },
  rentInJail: rule(true, 'Rent in jail', 'An owner in jail still collects rent.'),
  houses: { schema: countField(MOST_PIECES, 32, 0), label: "The bank's houses", phrase: ['house', 'houses'] },
  hotels: { schema: countField(MOST_PIECES, 12, 0), label: "The bank's hotels", phrase: ['hotel', 'hotels'] },
  landTax: shared.LAND_TAX,
  wealthTax: { ...shared.WEALTH_TAX, hint: "A share of each player's cash, which is then shared equally." },
  basicIncome: { ...shared.BASIC_INCOME, schema: field(dollars, DOLLARS, 0) },
  goal: {
    schema: nameField(GOALS, 'last-player'),
    label: 'Goal',
    meanings: {
      'last-player': 'The last player left wins.',
      'everyone-doubled': 'All win together once each has twice their opening wealth.',
    },
    phrase: 'alone',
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
  seed: shared.SEED,
  choices: {
    schema: field(v.array(ACTION), `a list of actions, each ${AN_ACTION}`),
    label: 'Choices',
  },
};

export const HOUSE_RULES = [
  'startingCash',
  'salary',
  'dice',
  'auctions',
  'trading',
  'doublesRollAgain',
  'freeParkingPot',
  'goBonus',
  'rentInJail',
  'houses',
  'hotels',
  'landTax',
  'wealthTax',
  'basicIncome',
  'goal',
] as const;

/** Those that differ from the rulebook. */
export function houseRulesOf(rules: OfficialRules): (typeof HOUSE_RULES)[number][] {
  return HOUSE_RULES.filter((key) => rules[key] !== defaultOf(OFFICIAL_OPTIONS[key].schema));
}
