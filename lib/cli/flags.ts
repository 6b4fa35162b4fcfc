import { type Command, Option } from 'commander';
import { GAME_FIELD } from '../game/schema.js';
import { InputError } from '../input/input-error.js';
import { allowedBy, defaultOf, type Fields } from '../input/validate.js';
import { BUILT_IN } from '../models/lookup.js';

export const SPEC_KEYS = ['game', ...new Set(BUILT_IN.flatMap(({ options }) => Object.keys(options)))];

/** A flag with a value. Given twice it is an error, where commander would quietly keep the last. */
export function valueFlag(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.argParser((value: string, earlier: unknown) => {
    if (earlier !== undefined) throw new InputError(option.attributeName(), `${option.long} is given more than once.`);
    return value;
  });
}

/** One flag for each key of a spec, with help from the schema. Values stay text, for the schema to check. */
export function addSpecFlags(command: Command, keys: string[]): void {
  for (const key of keys) {
    const flag = `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)} <value>`;
    const games = BUILT_IN.filter(({ options }) => key in options);
    const rules = games.map(({ options }) => ruleOf(options[key].schema));
    const isShared = games.length === BUILT_IN.length && new Set(rules).size === 1;
    const help = isShared ? rules[0] : games.map(({ name }, index) => `${name}: ${rules[index]}`).join('; ');
    command.addOption(valueFlag(flag, key === 'game' ? ruleOf(GAME_FIELD) : help));
  }
}

function ruleOf(schema: Fields[string]): string {
  const fallback = defaultOf(schema);
  return allowedBy(schema) + (fallback === undefined ? '' : ` (default ${fallback})`);
}
