import * as v from 'valibot';
import type { GameResult } from '../game/result.js';
import { MEASURE_NAMES } from '../inequality/measure.js';
import type { Fields } from '../input/validate.js';
import { BUILT_IN, ENDING_WORDS } from '../models/lookup.js';
import type { PlayerResult } from '../models/match.js';

const about = (schema: v.GenericSchema, text: string): v.GenericSchema => v.pipe(schema, v.description(text));
const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const round = v.pipe(v.number(), v.integer(), v.minValue(1));

const ENDINGS = Object.fromEntries([...ENDING_WORDS].map(([ending, { meaning }]) => [ending, meaning]));

const player = v.object({
  id: about(index, 'The seat, from 0.'),
  position: index,
  balance: v.number(),
  wealth: about(v.number(), 'The balance, plus deeds and buildings in games that have them.'),
  properties: about(v.array(index), 'The squares owned.'),
  bankruptIn: about(v.nullable(index), "The round of the player's first bankruptcy, or 0 if before the `start`."),
  inJail: v.optional(about(v.boolean(), 'In games with a jail.')),
  jailCards: v.optional(about(v.array(v.string()), 'In the official game: the decks whose jail cards are held.')),
} satisfies Record<keyof PlayerResult, unknown>);

const GAMES = BUILT_IN.map(({ name, squares, described }) => ({ name, squares, ...described?.() }));

const pending = v.union(GAMES.flatMap((game) => game.pending ?? []));
const extras = Object.fromEntries(
  GAMES.flatMap(({ name, extras = {} }) =>
    Object.entries(extras).map(([key, schema]) => [
      key,
      v.optional(about(schema, `In the ${name} game. ${v.getDescription(schema)}`)),
    ]),
  ),
);

/** A result, but for its `spec`. It only describes: no response is parsed with it. */
export const RESULT_SCHEMA: v.GenericSchema = v.object({
  formatVersion: v.literal(1),
  rounds: about(round, 'The round in which the game ended, or is waiting.'),
  endedBy: about(
    v.nullable(v.picklist(Object.keys(ENDINGS))),
    [...Object.entries(ENDINGS), ['null', 'the game waits for a human']].map((pair) => `${pair.join(': ')}.`).join(' '),
  ),
  pending: v.optional(about(pending, 'The question for a human. Add the answer to `choices` and ask again.')),
  players: v.array(player),
  ...extras,
  winners: about(
    v.array(index),
    'The ids with the greatest wealth, or all where the rules let everyone win. Empty while the game waits.',
  ),
  measures: about(
    v.object(v.entriesFromList(MEASURE_NAMES, v.nullable(v.number()))),
    'Measures of inequality in wealth. One that is undefined is null.',
  ),
  lorenz: about(
    v.nullable(v.array(v.pipe(v.array(v.number()), v.length(2)))),
    '[populationShare, wealthShare] pairs. Null when total wealth is not above zero.',
  ),
  history: v.optional(about(v.array(v.array(v.number())), 'Wealth by seat at the start, then after each round.')),
  events: v.optional(
    about(
      v.array(v.objectWithRest({ round, seat: index, type: v.string() }, v.unknown())),
      'Every move and payment. The other keys of an event depend on its type.',
    ),
  ),
} satisfies Record<Exclude<keyof GameResult, 'spec'>, unknown>);

/** The answer of `/api/squares`. */
export const SQUARES_SCHEMA: v.GenericSchema = v.union(
  GAMES.filter(({ squares }) => squares).map(({ name, squares = [], square = {} }) => {
    const kind = v.picklist([...new Set(squares.map((each) => each.kind))]);
    const others: Fields = v.partial(v.object(square)).entries;
    return v.object({
      formatVersion: v.literal(1),
      game: v.literal(name),
      squares: about(v.array(v.object({ name: v.string(), kind, ...others })), 'In order, from Go.'),
    });
  }),
);

export const PROBLEM_SCHEMA: v.GenericSchema = v.object({
  type: v.literal('about:blank'),
  title: v.string(),
  status: index,
  detail: about(v.string(), 'What was wrong, and what is allowed.'),
  field: v.optional(about(v.string(), 'The key at fault under its full name, or `body`, `query` or `method`.')),
});
