import * as v from 'valibot';
import { PLAY_OPTION_FIELDS } from '../game/play.js';
import { GAME_FIELD } from '../game/schema.js';
import { allowedBy, countField, defaultOf, type Fields, field, nameField } from '../input/validate.js';
import { BUILT_IN } from '../models/lookup.js';
import type { Model } from '../models/model.js';
import { fieldsOf, type Option, SEED } from '../models/options.js';
import { SERVED } from './limits.js';

const seed = field(
  v.pipe(
    (SEED.schema as v.OptionalSchema<v.GenericSchema, unknown>).wrapped,
    v.check((value) => [...String(value)].length <= SERVED.seedLength),
    v.metadata({ maxLength: SERVED.seedLength }),
  ),
  `${allowedBy(SEED.schema)} (up to ${SERVED.seedLength} characters)`,
  defaultOf(SEED.schema),
);

/** The counts that the library allows to be larger than the endpoint does. */
function sizeFields({ options }: Model): Fields {
  const sizes = (['players', 'properties'] as const).filter(
    (key) => key in options && v.is(options[key].schema, SERVED[key] + 1),
  );
  return Object.fromEntries(
    sizes.map((key) => [key, countField(SERVED[key], defaultOf(options[key].schema) as number)]),
  );
}

function narrowed(model: Model): Record<string, Option> {
  const schemas: Fields = { ...fieldsOf(model.options), ...sizeFields(model), seed };
  const options = Object.entries(model.options).map(([key, option]) => [key, { ...option, schema: schemas[key] }]);
  return Object.fromEntries(options);
}

/** Each game's options, narrowed to the sizes that are served. */
export const SERVED_OPTIONS: Record<string, Record<string, Option>> = Object.fromEntries(
  BUILT_IN.map((model) => [model.name, narrowed(model)]),
);

export const SPEC_FIELDS: Record<string, Fields> = Object.fromEntries(
  Object.entries(SERVED_OPTIONS).map(([game, options]) => [game, { game: GAME_FIELD, ...fieldsOf(options) }]),
);

/** What the response holds, whichever the game. */
export const OPTION_FIELDS: Fields = { ...PLAY_OPTION_FIELDS, format: nameField(['json', 'text', 'csv'], 'json') };

/** The exercise's names for its three arguments. */
export const ALIASES = new Map([
  ['m', 'players'],
  ['n', 'properties'],
  ['rounds', 'maxRounds'],
]);
