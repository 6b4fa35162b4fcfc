import { InputError } from '../input/input-error.js';
import { badValue, oneOf } from '../input/validate.js';
import { type ChoiceModel, hasChoices } from './choices/model.js';
import { type EndingWords, ROUND_LIMIT } from './endings.js';
import { MODELS } from './list.js';
import type { Model } from './model.js';
import { isDefinition, ownModel } from './own/model.js';

export const BUILT_IN: readonly Model[] = MODELS;
export const GAME_NAMES: string[] = BUILT_IN.map(({ name }) => name);
export const WITH_CHOICES: readonly ChoiceModel[] = BUILT_IN.filter(hasChoices);
export const DEFAULT_MODEL: Model = BUILT_IN[0];

/** The model that a spec's `game` asks for: a built-in one by name, or the user's own. */
export function modelFor(game: unknown = DEFAULT_MODEL.name): Model {
  if (isDefinition(game)) return ownModel(game);
  const model = BUILT_IN.find(({ name }) => name === game);
  if (model) return model;
  if (game instanceof Promise) throw new InputError('game', 'game is a promise. Put await before loadModel().');
  throw badValue('game', `${oneOf(GAME_NAMES)}, or a model of your own and not only its name`, game);
}

export type GameWords = Pick<Model, 'describe' | 'holdings' | 'assets' | 'squares'>;

/** How to speak of the game in a result. A result names the user's model but does not hold it. */
export function gameWords(game: string): GameWords {
  return BUILT_IN.find(({ name }) => name === game) ?? { describe: () => `in the ${game} model` };
}

/** The endings of all built-in games, with the round limit last. */
export const ENDING_WORDS: ReadonlyMap<string, EndingWords> = new Map(
  BUILT_IN.flatMap(({ endings }) => Object.entries(endings)).sort(
    ([a], [b]) => Number(a in ROUND_LIMIT) - Number(b in ROUND_LIMIT),
  ),
);

export function endingWords(ending: string): EndingWords {
  return (
    ENDING_WORDS.get(ending) ?? {
      label: ending,
      share: `Games that end by “${ending}”`,
      outcome: `ended by “${ending}” in round`,
      meaning: ending,
    }
  );
}
