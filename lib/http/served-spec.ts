import { type CheckedSpec, parseSpec } from '../game/schema.js';
import { modelNamed } from '../game/spec-text.js';
import { validate } from '../input/validate.js';
import { SPEC_FIELDS, sizeFields } from './fields.js';

/** Checks a spec as the endpoint does, and fills in its defaults. */
export function servedSpec(given: Record<string, unknown>): CheckedSpec {
  const model = modelNamed(given.game);
  // The narrowed schema goes first, so that an error states the endpoint's limits and not the library's.
  validate(SPEC_FIELDS[model.name], given, `the ${model.name} game`);
  const spec = parseSpec(given);
  // The length of a list may have set these.
  for (const [key, schema] of Object.entries(sizeFields(model))) {
    validate({ [key]: schema }, { [key]: spec[key] }, 'spec');
  }
  return spec;
}
