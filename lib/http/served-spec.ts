import { type CheckedSpec, checkSpec } from '../game/schema.js';
import { modelNamed } from '../game/spec-text.js';
import type { Fields } from '../input/validate.js';
import { SPEC_FIELDS } from './fields.js';

/** Checks a spec against the endpoint's limits, and fills in its defaults. It may also have the keys in `others`. */
export function servedSpec(given: Record<string, unknown>, others: Fields = {}): CheckedSpec {
  const model = modelNamed(given.game);
  return checkSpec(model, { ...SPEC_FIELDS[model.name], ...others }, given);
}
