import * as v from 'valibot';
import { normalSeed } from '../dice/seed.js';
import { InputError } from '../input/input-error.js';
import { asRecord, countField, type Fields, field, nameField, oneOf, validate } from '../input/validate.js';
import { CHOICES } from '../models/board/state.js';
import { BOT_NAMES } from '../models/board/strategies.js';
import { BANKRUPTCY_RULES, TURN_ORDERS } from '../models/ring/rules.js';
import { type BoardSpec, DEFAULT_SEED, type RingSpec, type Strategy, type StrategyName } from './spec.js';

const MAX_PLAYERS = 1_000_000;
const MAX_PROPERTIES = 10_000_000;
const GAMES = ['ring', 'board'];
const STRATEGY_NAMES = [...BOT_NAMES, 'human'];
const CHOICE_NAMES = Object.values(CHOICES).flat();

const AMOUNT = 'an amount from 0 to 1e12';
const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(1e12));
const amounts = v.pipe(v.array(amount), v.minLength(1));
const share = field(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 'a share from 0 to 1', 0);

// NUL ends the key that seedrandom gets, and half a surrogate pair has no UTF-8: either would let two seeds collide.
const seedText = v.pipe(
  v.string(),
  v.minLength(1),
  v.check((text) => !/[\0\p{Surrogate}]/u.test(text)),
);
export const SEED_FIELD = field(
  v.union([v.pipe(v.number(), v.finite()), seedText]),
  'a number, or well-formed text that is not empty and has no NUL',
  DEFAULT_SEED,
);

/** The one schema of the ring game's spec, for the library, the command and the endpoint. */
export const RING_FIELDS: Fields = {
  game: nameField(GAMES, 'ring'),
  players: countField(MAX_PLAYERS, 15),
  properties: countField(MAX_PROPERTIES, 100),
  maxRounds: countField(Number.MAX_SAFE_INTEGER, 10_000),
  startingCash: field(
    v.union([v.literal('properties'), amount, amounts]),
    `'properties', ${AMOUNT}, or a list with one for each seat`,
    'properties',
  ),
  salary: field(v.union([v.literal('properties'), amount]), `'properties' or ${AMOUNT}`, 'properties'),
  rents: field(
    v.union([v.picklist(['linear', 'flat']), amounts]),
    `'linear', 'flat', or a list with ${AMOUNT} for each square`,
    'linear',
  ),
  onBankruptcy: nameField(BANKRUPTCY_RULES, 'stop'),
  turnOrder: nameField(TURN_ORDERS, 'fixed'),
  landTax: share,
  wealthTax: share,
  basicIncome: field(amount, AMOUNT, 0),
  seed: SEED_FIELD,
};

const strategy = v.union([v.picklist(STRATEGY_NAMES), v.function()]);

/** The same for the board game. Only the library can be given a function as a strategy. */
export const BOARD_FIELDS: Fields = {
  game: nameField(GAMES, 'board'),
  players: countField(4, 4, 2),
  maxRounds: countField(Number.MAX_SAFE_INTEGER, 1000),
  strategies: field(
    v.union([strategy, v.pipe(v.array(strategy), v.minLength(2), v.maxLength(4))]),
    `${oneOf(STRATEGY_NAMES)}, or a list with one for each of 2 to 4 seats`,
    'buyer',
  ),
  seed: SEED_FIELD,
  choices: field(v.array(v.picklist(CHOICE_NAMES)), `a list of ${oneOf(CHOICE_NAMES)}`),
};

export type CheckedSpec = RingSpec | BoardSpec<StrategyName | Strategy>;

/** Each list, and the count that is its length. */
const COUNT_OF_LIST = { startingCash: 'players', strategies: 'players', rents: 'properties' };

/** Checks a spec and fills in its defaults. Throws an InputError that names the field. */
export function parseSpec(input: unknown): CheckedSpec {
  const given = { ...asRecord(input, 'spec') };
  const { game } = validate<{ game: string }>({ game: RING_FIELDS.game }, { game: given.game }, 'spec');
  const fields = game === 'board' ? BOARD_FIELDS : RING_FIELDS;
  const spec = validate<CheckedSpec & Record<string, unknown>>(fields, given, `the ${game} game`);

  for (const [key, count] of Object.entries(COUNT_OF_LIST)) {
    const list = spec[key];
    if (!Array.isArray(list)) continue;
    if (given[count] === undefined)
      Object.assign(spec, validate({ [count]: fields[count] }, { [count]: list.length }, 'spec'));
    if (list.length !== spec[count]) {
      throw new InputError(
        key,
        `${key} must have one entry for each of the ${spec[count]} ${count}, got ${list.length}.`,
      );
    }
  }
  return { ...spec, seed: normalSeed(spec.seed) };
}
