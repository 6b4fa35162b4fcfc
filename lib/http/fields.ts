import * as v from 'valibot';
import { PLAY_OPTION_FIELDS } from '../game/play.js';
import { BOARD_FIELDS, RING_FIELDS, SEED_FIELD } from '../game/schema.js';
import { allowedBy, countField, defaultOf, type Fields, field, nameField } from '../input/validate.js';
import { SERVED } from './limits.js';

const seed = field(
  v.pipe(
    (SEED_FIELD as v.OptionalSchema<v.GenericSchema, unknown>).wrapped,
    v.check((value) => [...String(value)].length <= SERVED.seedLength),
    v.metadata({ maxLength: SERVED.seedLength }),
  ),
  `${allowedBy(SEED_FIELD)} (up to ${SERVED.seedLength} characters)`,
  defaultOf(SEED_FIELD),
);

export const RING_SIZE_FIELDS: Fields = {
  players: countField(SERVED.players, defaultOf(RING_FIELDS.players) as number),
  properties: countField(SERVED.properties, defaultOf(RING_FIELDS.properties) as number),
};

/** The library's schema for each game, narrowed to the sizes that are served. */
export const SPEC_FIELDS: Record<'ring' | 'board', Fields> = {
  ring: { ...RING_FIELDS, ...RING_SIZE_FIELDS, seed },
  board: { ...BOARD_FIELDS, seed },
};

export type GameName = keyof typeof SPEC_FIELDS;

/** What the response holds, whichever the game. */
export const OPTION_FIELDS: Fields = { ...PLAY_OPTION_FIELDS, format: nameField(['json', 'text'], 'json') };

/** The exercise's names for its three arguments. */
export const ALIASES = new Map([
  ['m', 'players'],
  ['n', 'properties'],
  ['rounds', 'maxRounds'],
]);
