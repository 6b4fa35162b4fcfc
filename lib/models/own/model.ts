import * as v from 'valibot';
import { InputError } from '../../input/input-error.js';
import { field, validate } from '../../input/validate.js';
import { ROUND_LIMIT } from '../endings.js';
import { plainPlayer } from '../match.js';
import type { BasicSpec, Model } from '../model.js';
import type { ModelDefinition, OptionValues } from './definition.js';
import { checkOwnName } from './names.js';
import { ownOptions } from './options.js';
import { OwnGame } from './own-game.js';

const DEFINITION_FIELDS = {
  name: v.optional(v.unknown()),
  about: field(v.string(), 'text'),
  options: v.optional(v.unknown()),
  defaults: v.optional(v.unknown()),
  traits: field(v.function(), 'a function'),
  setup: field(v.function(), 'a function'),
  round: field(v.function(), 'a function'),
};

/** These would play with no error and give wrong numbers, so they are looked for in a function's text. */
const SILENT_SLIPS: [pattern: RegExp, fault: string][] = [
  [/\bMath\.random\(/, 'calls Math.random, which no seed can replay. Use random.uniform()'],
  [/^([\w\s]*\(\s*)?wealth\b/, 'takes wealth without braces. Write ({ wealth, options, random })'],
  [/(?<![.\w$])wealth\s*=\s*wealth\.map\(/, 'replaces wealth, which changes nothing. Set each wealth[seat] instead'],
];

export interface OwnTypes<Options, Name extends string = string, Trait extends string = never> {
  spec: BasicSpec & OptionValues<Options> & { game: Name };
  input: Partial<OptionValues<Options>>;
  event: never;
  pending: never;
  extras: [Trait] extends [never] ? unknown : { traits: Record<Trait, number[]> };
}

const models = new WeakMap<ModelDefinition, Model>();

export function isDefinition(game: unknown): game is ModelDefinition {
  return typeof game === 'object' && game !== null && 'round' in game;
}

/** A user's definition as a model like any other. Throws an InputError if it is not sound. */
export function ownModel(definition: ModelDefinition): Model {
  const model = models.get(definition) ?? modelFrom(definition);
  // One that can still change is read afresh each time.
  if (Object.isFrozen(definition)) models.set(definition, model);
  return model;
}

function modelFrom(given: ModelDefinition): Model {
  const definition = validate<ModelDefinition>(DEFINITION_FIELDS, given, 'a model');
  const name = checkOwnName('model', definition.name, 'name');
  if (definition.round === undefined) throw new InputError('round', `The model ${name} needs a round function.`);
  for (const key of ['setup', 'round', 'traits'] as const) {
    const [, fault] = SILENT_SLIPS.find(([pattern]) => pattern.test(String(definition[key]))) ?? [];
    if (fault) throw new InputError(key, `The model ${name} ${fault}.`);
  }
  return {
    name,
    about: definition.about ?? 'A model of your own.',
    options: ownOptions(definition.options, definition.defaults),
    endings: ROUND_LIMIT,
    describe: () => `in the ${name} model`,
    // A guess, which decides only how a sweep is cut into chunks.
    cost: ({ players }) => ({ turn: 8, start: 100 + 8 * players }),
    simulation: (rules) => new OwnGame(definition, rules),
    match(spec) {
      const game = new OwnGame(definition, spec);
      return {
        game,
        waitingOn: () => null,
        outcome: () => ({ spec, players: Array.from(game.wealth(), plainPlayer) }),
      };
    },
  };
}
