import type { ModelDefinition, OptionDefinitions } from './definition.js';
import { ownModel } from './model.js';

/**
 * Makes a game of your own, for `play`, `sweep` and `compare` to take as `game`. Besides its own options it has
 * `players` (100), `startingCash` (100), `maxRounds` (1,000) and `seed`. `defaults` changes the first three.
 *
 * @example
 * const lottery = defineModel({
 *   name: 'lottery',
 *   options: { prize: 10 },
 *   round({ wealth, options, random }) {
 *     wealth[random.below(wealth.length)] += options.prize;
 *   },
 * });
 * play({ game: lottery, prize: 50, seed: 'demo' });
 */
export function defineModel<
  Options extends OptionDefinitions = Record<never, never>,
  State = undefined,
  Trait extends string = never,
>(definition: ModelDefinition<Options, State, Trait>): ModelDefinition<Options, State, Trait> {
  ownModel(definition as unknown as ModelDefinition);
  return Object.freeze({ ...definition });
}
