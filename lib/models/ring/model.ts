import * as v from 'valibot';
import { withCommas } from '../../input/text.js';
import { countField, field, nameField } from '../../input/validate.js';
import { BANKRUPTCY, LAST_PLAYER, ROUND_LIMIT } from '../endings.js';
import type { Input, Model } from '../model.js';
import * as shared from '../options.js';
import type { RingEvent } from './events.js';
import { ringMatch } from './match.js';
import { RingGame } from './ring-game.js';
import { BANKRUPTCY_RULES, type RingRules, type RingSpec, TURN_ORDERS } from './rules.js';

const MAX_PROPERTIES = 10_000_000;
const { AN_AMOUNT, amount, amounts } = shared;

const moneyBySeat = field(
  v.union([v.literal('properties'), amount, amounts]),
  `'properties', ${AN_AMOUNT}, or a list with one for each seat`,
  'properties',
);

export interface RingTypes {
  spec: RingSpec;
  input: Input<RingRules>;
  event: RingEvent;
  pending: never;
  extras: unknown;
}

export const ring: Model<RingTypes> = {
  name: 'ring',
  about: 'Pure luck: players go round a ring, claim free squares and pay rent on the rest. Nobody makes a choice.',
  options: {
    players: shared.playersOption(15),
    properties: {
      schema: countField(MAX_PROPERTIES, 100),
      label: 'Properties',
      hint: 'How many squares the ring has.',
      stops: [5, 10, 15, 20, 30, 40, 50, 75, 100, 150, 200, 300, 500, 1000],
      phrase: ['property', 'properties'],
    },
    maxRounds: shared.maxRoundsOption(10_000),
    startingCash: {
      ...shared.startingCashOption(moneyBySeat),
      hint: "An amount, or 'properties' for a dollar a square.",
    },
    salary: {
      ...shared.salaryOption(moneyBySeat),
      hint: "Paid for each lap: an amount, or 'properties' for a dollar a square.",
    },
    rents: {
      schema: field(
        v.union([v.picklist(['linear', 'flat']), amounts]),
        `'linear', 'flat', or a list with ${AN_AMOUNT} for each square`,
        'linear',
      ),
      label: 'Rents',
      meanings: {
        linear: 'The first square costs 1 dollar, the next 2, and so on.',
        flat: 'Every square costs the same: the mean of the linear rents.',
      },
      oneFor: 'properties',
      money: true,
    },
    onBankruptcy: {
      schema: nameField(BANKRUPTCY_RULES, 'stop'),
      label: 'Bankruptcy rule',
      meanings: {
        stop: 'The game ends when a player cannot pay a rent.',
        continue: 'A player who is short pays what they have, and plays on.',
        debt: 'A player who is short pays in full, and goes into debt.',
        'land-to-creditor': 'A player who is short is out, and the landlord takes their squares.',
        'land-to-bank': 'A player who is short is out, and their squares are free again.',
      } satisfies Record<RingRules['onBankruptcy'], string>,
      main: true,
      phrase: 'alone',
    },
    turnOrder: {
      schema: nameField(TURN_ORDERS, 'fixed'),
      label: 'Turn order',
      meanings: {
        fixed: 'Player 0 always goes first.',
        shuffle: 'Each round has a new random order.',
        rotate: 'Each round starts one seat later.',
        snake: 'Every second round goes backwards.',
      } satisfies Record<RingRules['turnOrder'], string>,
      phrase: 'alone',
    },
    landTax: shared.LAND_TAX,
    wealthTax: shared.WEALTH_TAX,
    basicIncome: shared.BASIC_INCOME,
    seed: shared.SEED,
  },
  endings: { ...BANKRUPTCY, ...LAST_PLAYER, ...ROUND_LIMIT },
  holdings: 'Properties',
  describe: ({ properties }) => `on ${withCommas(properties)} ${properties === 1 ? 'property' : 'properties'}`,
  cost: ({ properties }) => ({ turn: 1, start: properties / 16 }),
  match: ringMatch,
  simulation: (rules) => new RingGame(withInternedNames(rules)),
};

/** V8 compares names from our source by address, but those from another thread or a flag letter by letter. */
function withInternedNames(rules: RingRules): RingRules {
  return {
    ...rules,
    onBankruptcy: BANKRUPTCY_RULES[BANKRUPTCY_RULES.indexOf(rules.onBankruptcy)],
    turnOrder: TURN_ORDERS[TURN_ORDERS.indexOf(rules.turnOrder)],
  };
}
