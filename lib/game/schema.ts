import type * as v from 'valibot';
import { normalSeed } from '../dice/seed.js';
import { InputError } from '../input/input-error.js';
import { asRecord, type Fields, nameField, validate } from '../input/validate.js';
import { DEFAULT_MODEL, GAME_NAMES, modelFor } from '../models/lookup.js';
import type { BasicSpec, Model } from '../models/model.js';
import { fieldsOf } from '../models/options.js';

export const GAME_FIELD: v.GenericSchema = nameField(GAME_NAMES, DEFAULT_MODEL.name);

/** A spec that has passed its model's checks. A seat of `strategies` may still hold a function. */
export type CheckedSpec = BasicSpec & Record<string, unknown>;

/** The one schema of a game's spec, for the library, the command and the endpoint. */
export function specFields({ name, options }: Model): Fields {
  return { game: nameField([name], name), ...fieldsOf(options) };
}

/** Checks a spec and fills in its defaults, in a copy that the caller's later changes cannot reach. */
export function parseSpec(input: unknown): CheckedSpec {
  const model = modelFor(asRecord(input, 'spec').game);
  const spec = checkSpec(model, specFields(model), input as object);
  for (const [key, value] of Object.entries(spec)) {
    if (Array.isArray(value) && Array.isArray(value[0])) spec[key] = value.map((inner) => [...inner]);
  }
  return spec;
}

/** `fields` are the model's, or narrower ones. Throws an InputError that names the field. */
export function checkSpec(model: Model, fields: Fields, input: object): CheckedSpec {
  const given: Record<string, unknown> = { ...input, game: model.name };
  const spec = validate<CheckedSpec>(fields, given, `the ${model.name} game`);

  // The first list sets its count, unless that is given, and the others must agree with it.
  const settled = new Set(Object.keys(given).filter((key) => given[key] !== undefined));
  for (const [key, { oneFor: count }] of Object.entries(model.options)) {
    const list = spec[key];
    if (count === undefined || !Array.isArray(list)) continue;
    if (!settled.has(count))
      Object.assign(spec, validate({ [count]: fields[count] }, { [count]: list.length }, 'spec'));
    settled.add(count);
    if (list.length !== spec[count]) {
      throw new InputError(
        key,
        `${key} must have one entry for each of the ${spec[count]} ${count}, got ${list.length}.`,
      );
    }
  }
  spec.seed = normalSeed(spec.seed);
  return (model.check?.(spec, given) ?? spec) as CheckedSpec;
}
