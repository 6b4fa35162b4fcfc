import * as v from 'valibot';
import { InputError } from '../input/input-error.js';
import { countField, field, validate } from '../input/validate.js';
import type { BasicRules } from '../models/model.js';
import type { SweepOptions } from './spec.js';

export type RunOptions = SweepOptions<never, BasicRules>;

// Not `instanceof`: a notebook cell's AbortSignal may come from another realm.
const signal = v.custom((value) => typeof (value as AbortSignal | null)?.addEventListener === 'function');

export const OPTION_FIELDS = {
  threads: countField(256),
  signal: field(signal, 'an AbortSignal'),
  onProgress: field(v.function(), 'a function'),
  onGame: field(v.function(), 'a function'),
  checkpoint: field(v.pipe(v.string(), v.minLength(1)), 'the path of a folder'),
  queue: field(v.string(), 'a URL such as redis://HOST:PORT'),
};

export function checkOptions(input: unknown): RunOptions {
  const options = validate<RunOptions>(OPTION_FIELDS, input, "a sweep's options");
  if (options.threads !== undefined && options.queue !== undefined) {
    throw new InputError('threads', 'threads has no effect with queue. Give it to each worker instead.');
  }
  return options;
}
