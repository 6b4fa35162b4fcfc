import { type Command, Option } from 'commander';
import { BOARD_FIELDS, RING_FIELDS } from '../game/schema.js';
import { InputError } from '../input/input-error.js';
import { allowedBy, defaultOf } from '../input/validate.js';

export const SPEC_KEYS = Object.keys({ ...RING_FIELDS, ...BOARD_FIELDS });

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
    const [ring, board] = [RING_FIELDS[key], BOARD_FIELDS[key]].map((schema) => {
      const fallback = schema && defaultOf(schema);
      return schema && allowedBy(schema) + (fallback === undefined ? '' : ` (default ${fallback})`);
    });
    const byGame = [ring && `ring: ${ring}`, board && `board: ${board}`].filter(Boolean).join('; ');
    command.addOption(valueFlag(flag, ring === board || key === 'game' ? ring : byGame));
  }
}
