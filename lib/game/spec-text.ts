import { readTexts, type Warn } from '../input/read-text.js';
import { validate } from '../input/validate.js';
import { modelFor } from '../models/lookup.js';
import type { Model } from '../models/model.js';
import { GAME_FIELD } from './schema.js';
import type { SpecInput } from './spec.js';

/** The built-in game that a flag, a query or a body names. */
export function modelNamed(game: unknown): Model {
  return modelFor(validate<{ game: string }>({ game: GAME_FIELD }, { game }, 'spec').game);
}

/** A built-in game's spec from flags or a query string, where every value is text. `parseSpec` has yet to check it. */
export function specFromText(texts: Record<string, string>, warn?: Warn): SpecInput {
  return readTexts(modelNamed(texts.game).options, texts, warn);
}
