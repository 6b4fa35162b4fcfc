import * as v from 'valibot';
import { listOf } from '../input/list.js';
import { countField, defaultOf, type Fields, field, oneOf } from '../input/validate.js';

/** One key of a game's spec. */
export interface Option {
  schema: v.GenericSchema;
  /** For an axis or a form, with any unit in brackets. */
  label: string;
  /** For a form, where the schema's own words would tell a newcomer little. */
  hint?: string;
  /** For a form: a line on each name that it allows. */
  meanings?: Record<string, string>;
  /** As a list, it has one entry for each of this other option, and sets that count unless it is given too. */
  oneFor?: string;
  /** It holds dollars, so `1,500` may well be meant as one amount. */
  money?: boolean;
  /** Away from its default, the game is played by house rules. */
  houseRule?: boolean;
  /** It has no effect unless another option has this value. */
  onlyUnder?: { key: string; value: string };
  /** A form shows it without being asked for more. */
  main?: boolean;
  /** A form gives it a slider, which rests on those of these values that the schema allows. */
  stops?: readonly number[];
  /** In a legend, a count is followed by these, and a name stands alone. Other values follow the label. */
  phrase?: readonly [one: string, many: string] | 'alone';
}

export function fieldsOf(options: Record<string, Pick<Option, 'schema'>>): Fields {
  return Object.fromEntries(Object.entries(options).map(([key, { schema }]) => [key, schema]));
}

export function isDefault({ schema }: Option, value: unknown): boolean {
  return JSON.stringify(value) === JSON.stringify(defaultOf(schema));
}

/** The house rules that `rules` has changed. */
export function houseRulesOf(options: Record<string, Option>, rules: object): string[] {
  return Object.keys(options).filter((key) => options[key].houseRule && !isDefault(options[key], Object(rules)[key]));
}

export function bySeat<T>(option: T | readonly T[], players: number): T[] {
  return Array.isArray(option) ? option : new Array(players).fill(option);
}

// What follows is shared by several games.

const MAX_PLAYERS = 1_000_000;
export const AN_AMOUNT = 'an amount from 0 to 1e12';
export const amount: v.GenericSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(1e12));
export const amounts: v.GenericSchema = listOf(amount, 1);

/** Every count up to a school class, and then round ones. */
export const PLAYER_STOPS: number[] = [
  ...Array.from({ length: 29 }, (_, index) => index + 2),
  40,
  50,
  75,
  100,
  150,
  200,
  300,
  500,
  1000,
];
const ROUND_STOPS = [1, 2, 3, 5, 10, 15, 20, 30, 50, 100, 200, 300, 500, 1000, 2000, 5000, 10_000];
export const SHARE_STOPS: number[] = Array.from({ length: 21 }, (_, step) => step / 20);

export function playersOption(fallback: number, min = 1, max = MAX_PLAYERS): Option {
  return {
    schema: countField(max, fallback, min),
    label: 'Players',
    stops: PLAYER_STOPS,
    phrase: ['player', 'players'],
  };
}

export function maxRoundsOption(fallback: number): Option {
  const schema = countField(Number.MAX_SAFE_INTEGER, fallback);
  return {
    schema,
    label: 'Round limit',
    hint: 'The most rounds to play. A round is one turn each.',
    stops: ROUND_STOPS,
  };
}

export function startingCashOption(schema: v.GenericSchema): Option {
  return {
    schema,
    label: 'Starting cash (dollars)',
    hint: 'What each player starts with.',
    oneFor: 'players',
    money: true,
  };
}

export function salaryOption(schema: v.GenericSchema): Option {
  const stops = [0, 10, 20, 30, 50, 75, 100, 150, 200, 300, 400, 600, 1000];
  return { schema, label: 'Salary (dollars)', oneFor: 'players', money: true, stops };
}

/** `bots` are the names besides `'human'`. Only the library can be given a function. */
export function strategiesOption(bots: readonly string[], fallback: string, mostSeats: number): Option {
  const names = [...bots, 'human'];
  const strategy = v.union([v.picklist(names), v.function()]);
  const schema = field(
    v.union([strategy, listOf(strategy, 2, mostSeats)]),
    `${oneOf(names)}, or a list with one for each of 2 to ${mostSeats} seats`,
    fallback,
  );
  return { schema, label: 'Strategies', oneFor: 'players', main: true, phrase: 'alone' };
}

const share = field(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 'a share from 0 to 1', 0);

export const LAND_TAX: Option = {
  schema: share,
  label: 'Land tax (share of rent)',
  hint: 'Taken from each rent, and shared equally.',
  stops: SHARE_STOPS,
};
export const WEALTH_TAX: Option = {
  schema: share,
  label: 'Wealth tax (share a round)',
  hint: "Taken from each player's money after every round, and shared equally.",
  stops: [0, 0.0002, 0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.03, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5],
};
export const BASIC_INCOME: Option = {
  schema: field(amount, AN_AMOUNT, 0),
  label: 'Basic income (dollars a round)',
  hint: 'New money for each player after every round.',
  money: true,
};

const DEFAULT_SEED = 12345;

// NUL ends the key that seedrandom gets, and half a surrogate pair has no UTF-8: either would let two seeds collide.
const seedText = v.pipe(
  v.string(),
  v.minLength(1),
  v.check((text) => !/[\0\p{Surrogate}]/u.test(text)),
);

export const SEED: Option = {
  schema: field(
    v.union([v.pipe(v.number(), v.finite()), seedText]),
    'a number, or well-formed text that is not empty and has no NUL',
    DEFAULT_SEED,
  ),
  label: 'Seed',
  hint: 'A number or any text. The same seed gives the same dice.',
  main: true,
};
