import type { JsonSchema } from '@valibot/to-json-schema';
import type * as v from 'valibot';
import { shapeOf } from '../input/shape.js';
import { allowedBy, defaultOf, type Fields } from '../input/validate.js';
import { GAME_NAMES } from '../models/lookup.js';
import { ALIASES, SPEC_FIELDS } from './fields.js';
import { jsonSchemaOf } from './json-schema.js';
import { JSON_TYPE } from './responses.js';

export function parametersOf(fields: Fields): object[] {
  return Object.entries(fields).map(([key, schema]) => parameter(key, [schema], rule(schema)));
}

/** One parameter for each key of any game, which allows what any of those games allows. */
export function specParameters(): object[] {
  const gamesWith = (key: string): string[] => GAME_NAMES.filter((game) => key in SPEC_FIELDS[game]);
  const schemasOf = (key: string): v.GenericSchema[] => gamesWith(key).map((game) => SPEC_FIELDS[game][key]);
  const describe = (key: string): string =>
    key === 'game'
      ? rule(schemasOf(key)[0])
      : gamesWith(key)
          .map((game) => `In the ${game} game, ${rule(SPEC_FIELDS[game][key])}`)
          .join(' ');
  const keys = new Set(Object.values(SPEC_FIELDS).flatMap(Object.keys));
  return [
    ...[...keys].map((key) => parameter(key, schemasOf(key), describe(key))),
    ...[...ALIASES].map(([name, key]) =>
      parameter(name, schemasOf(key), `Another name for ${key}. Give one or the other.`),
    ),
  ];
}

/** Defaults are told in words only: they differ by game, and a client that sent them all would mix two games. */
function parameter(name: string, fields: v.GenericSchema[], description: string): object {
  const texts = fields.map((field) => {
    const { description: _, default: __, ...schema } = jsonSchemaOf(field);
    return JSON.stringify(schema);
  });
  const anyOf = [...new Set(texts)].map((text): JsonSchema => JSON.parse(text));
  const schema = anyOf.length === 1 ? anyOf[0] : { anyOf };
  const isJson = fields.some((field) => shapeOf({ schema: field }).json);
  const spelling = isJson ? { content: { [JSON_TYPE]: { schema } } } : { style: 'form', explode: false, schema };
  return { name, in: 'query', description, ...spelling };
}

function rule(field: v.GenericSchema): string {
  const fallback = defaultOf(field);
  return `${allowedBy(field)}.${fallback === undefined ? '' : ` Default: ${fallback}.`}`;
}
