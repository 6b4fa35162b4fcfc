import { Option } from 'commander';
import { InputError } from '../input/input-error.js';
import type { Warn } from '../input/read-text.js';

/** A flag with a value. Given twice it is an error, where commander would quietly keep the last. */
export function valueFlag(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.argParser((value: string, earlier: unknown) => {
    if (earlier !== undefined) throw givenTwice(option.attributeName());
    return value;
  });
}

export function givenTwice(key: string): InputError {
  return new InputError(key, `${flagFor(key)} is given more than once.`);
}

/** `maxRounds` is `--max-rounds`. Other capitals stay, so that a user's `GDP`, or `R` beside `r`, has a flag too. */
export function flagFor(key: string): string {
  return `--${key.replace(/(?<=[a-z\d])[A-Z](?![A-Z])/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export const warn: Warn = (key, message) => console.error(`monopoly: warning: ${flagFor(key)} ${message}`);
