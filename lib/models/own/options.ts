import * as v from 'valibot';
import { InputError } from '../../input/input-error.js';
import { asRecord, badValue, defaultOf, field, nameField, validate } from '../../input/validate.js';
import {
  AN_AMOUNT,
  amount,
  amounts,
  fieldsOf,
  maxRoundsOption,
  type Option,
  playersOption,
  SEED,
  startingCashOption,
} from '../options.js';
import type { OptionValues } from './definition.js';
import { checkOwnName } from './names.js';

const finite = v.pipe(v.number(), v.finite());
const LABEL = field(v.string(), 'text');
const RANGE_FIELDS = {
  default: field(finite, 'a number, or text beside oneOf'),
  min: field(finite, 'a number'),
  max: field(finite, 'a number'),
  whole: field(v.boolean(), 'true or false'),
  label: LABEL,
};
const CHOICE_FIELDS = {
  default: field(v.string(), 'one of the names in oneOf'),
  oneOf: field(v.pipe(v.array(v.string()), v.minLength(1)), 'a list of names'),
  label: LABEL,
};

type Defaults = OptionValues<unknown>;

const USUAL: Defaults = { players: 100, startingCash: 100, maxRounds: 1000 };

interface Range {
  default: number;
  min?: number;
  max?: number;
  whole?: boolean;
  label?: string;
}

/** The options of a user's model: those that every model has, and its own. */
export function ownOptions(definitions: unknown = {}, defaults: unknown = {}): Record<string, Option> {
  const common = commonOptions(checkedDefaults(defaults));
  const own = Object.entries(asRecord(definitions, 'options')).map(([key, definition]) => {
    if (Object.hasOwn(common, key) || key === 'seed') {
      throw new InputError(
        key,
        `Every model has ${key} already. Take it out of options, and give it ${key === 'seed' ? '' : 'in defaults, or '}to play or sweep.`,
      );
    }
    const option = optionFrom(checkOwnName('option', key, key), definition);
    const given = { [key]: defaultOf(option.schema) };
    // A default that its own option would refuse is caught here, and not at the first game.
    if (validate<Record<string, unknown>>({ [key]: option.schema }, given, 'options')[key] === undefined) {
      throw new InputError(key, `options.${key} needs a default.`);
    }
    return [key, option];
  });
  return { ...common, ...Object.fromEntries(own), seed: SEED };
}

function commonOptions({ players, startingCash, maxRounds }: Defaults): Record<string, Option> {
  const cash = field(v.union([amount, amounts]), `${AN_AMOUNT}, or a list with one for each seat`, startingCash);
  return {
    players: playersOption(players),
    startingCash: startingCashOption(cash),
    maxRounds: maxRoundsOption(maxRounds),
  };
}

function checkedDefaults(given: unknown): Defaults {
  const { players } = asRecord(given, 'defaults');
  const defaults = validate<Defaults>(fieldsOf(commonOptions(USUAL)), given, 'defaults');
  const { startingCash } = defaults;
  if (!Array.isArray(startingCash)) return defaults;
  if (players === undefined || players === startingCash.length) return { ...defaults, players: startingCash.length };
  throw badValue(
    'defaults.startingCash',
    `one amount, or a list with one for each of the ${players} players`,
    startingCash,
  );
}

function optionFrom(key: string, definition: unknown): Option {
  const label = key;
  if (typeof definition === 'number') return { schema: rangeField({ default: definition }), label };
  if (typeof definition === 'boolean') return { schema: field(v.boolean(), 'true or false', definition), label };
  if (typeof definition === 'string') return { schema: field(v.string(), 'text', definition), label };
  if (Array.isArray(definition)) {
    return { schema: field(v.array(finite), 'a list of numbers', [...definition]), label };
  }
  if (typeof definition !== 'object' || definition === null) {
    throw badValue(`options.${key}`, 'a default: a number, true or false, text, or a list of numbers', definition);
  }
  if ('oneOf' in definition) {
    const choice = validate<{ default: string; oneOf: string[]; label?: string }>(
      CHOICE_FIELDS,
      definition,
      `options.${key}`,
    );
    return {
      schema: nameField(choice.oneOf, choice.default),
      label: choice.label ?? label,
      main: true,
      phrase: 'alone',
    };
  }
  const range = validate<Range>(RANGE_FIELDS, definition, `options.${key}`);
  return { schema: rangeField(range), label: range.label ?? label };
}

function rangeField({ default: fallback, min, max, whole }: Range): v.GenericSchema {
  let schema: v.GenericSchema<number> = whole ? v.pipe(v.number(), v.integer()) : finite;
  if (min !== undefined) schema = v.pipe(schema, v.minValue(min));
  if (max !== undefined) schema = v.pipe(schema, v.maxValue(max));
  const from = min === undefined ? '' : ` from ${min}`;
  const to = max === undefined ? '' : ` ${from ? 'to' : 'up to'} ${max}`;
  return field(schema, `a ${whole ? 'whole ' : ''}number${from}${to}`, fallback);
}
