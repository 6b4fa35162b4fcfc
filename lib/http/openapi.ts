import type { JsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { withCommas } from '../input/text.js';
import { DEFAULT_MODEL, GAME_NAMES } from '../models/lookup.js';
import { OPTION_FIELDS, SPEC_FIELDS } from './fields.js';
import { jsonSchemaOf } from './json-schema.js';
import { megabytes, SERVED } from './limits.js';
import { parametersOf, specParameters } from './openapi-parameters.js';
import { type Handler, handlerFor, JSON_TYPE, PROBLEM_TYPE } from './responses.js';
import { PROBLEM_SCHEMA, RESULT_SCHEMA, SQUARES_SCHEMA } from './result-schema.js';
import { SQUARES_FIELDS } from './squares.js';

const BODY_LIMIT = megabytes(SERVED.bodyBytes);
const NOT_MODIFIED = { description: 'The answer still has the ETag given in If-None-Match.' };

/**
 * `/api/openapi`: the OpenAPI 3.1 document, made from the schema that validates requests.
 *
 * @example await handleOpenApi(new Request('http://localhost/api/openapi'))
 */
export const handleOpenApi: Handler = handlerFor(['GET'], () => ({
  type: JSON_TYPE,
  body: JSON.stringify(openApiDocument(), null, 2),
}));

function openApiDocument(): object {
  const result = jsonSchemaOf(RESULT_SCHEMA);
  const spec = { description: 'With its defaults filled in: it replays the game.', ...ref('Spec') };
  return {
    openapi: '3.1.0',
    info: {
      title: 'monopoly-lab',
      version: '1',
      description: 'Plays one game of Monopoly and measures its inequality. A spec always gives the same result.',
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/' }],
    security: [],
    paths: { '/api/game': gameOperations(), '/api/squares': squaresOperations(), '/api/openapi': ownOperations() },
    components: {
      schemas: {
        ...Object.fromEntries(GAME_NAMES.map((game) => [specName(game), specSchema(game)])),
        Spec: { oneOf: GAME_NAMES.map((game) => ref(specName(game))) },
        Result: {
          ...result,
          properties: { spec, ...result.properties },
          required: ['spec', ...(result.required ?? [])],
        },
        Squares: jsonSchemaOf(SQUARES_SCHEMA),
        Problem: jsonSchemaOf(PROBLEM_SCHEMA),
      },
    },
  };
}

function gameOperations(): object {
  const options = parametersOf(OPTION_FIELDS);
  const text = { schema: { type: 'string' } };
  const responses = {
    200: {
      description: 'The result, or with format=text or format=csv a table of the players.',
      content: { [JSON_TYPE]: { schema: ref('Result') }, 'text/plain': text, 'text/csv': text },
    },
    400: problem('A key is unknown or repeated, or its value is not allowed.'),
    405: problem('The method is not GET, POST, HEAD or OPTIONS.'),
    422: problem(
      `The game was still running after ${withCommas(SERVED.rolls)} rolls (fewer, where turns take more work), ` +
        `or the response would be over ${BODY_LIMIT}.`,
    ),
  };
  return {
    get: {
      operationId: 'getGame',
      summary: 'Play the game that the query describes',
      parameters: [...specParameters(), ...options],
      responses: { ...responses, 304: NOT_MODIFIED },
    },
    post: {
      operationId: 'postGame',
      summary: 'Play the game that the body describes',
      description: "For a game with 'human' seats, send the spec with every answer so far in `choices`.",
      parameters: options,
      requestBody: { required: true, content: { [JSON_TYPE]: { schema: ref('Spec') } } },
      responses: { ...responses, 413: problem(`The body is over ${BODY_LIMIT}.`) },
    },
  };
}

function squaresOperations(): object {
  return {
    get: {
      operationId: 'getSquares',
      summary: "List a board's squares, in which a result's positions and properties are indexes",
      parameters: parametersOf(SQUARES_FIELDS).map((parameter) => ({ ...parameter, required: true })),
      responses: {
        200: { description: 'The board.', content: { [JSON_TYPE]: { schema: ref('Squares') } } },
        304: NOT_MODIFIED,
        400: problem('The game is missing or has no fixed board, or another key is given.'),
        405: problem('The method is not GET, HEAD or OPTIONS.'),
      },
    },
  };
}

function ownOperations(): object {
  const document = { description: 'This document.', content: { [JSON_TYPE]: { schema: { type: 'object' } } } };
  return { get: { operationId: 'getOpenApi', summary: 'Describe the endpoint', responses: { 200: document } } };
}

function specName(game: string): string {
  return `${game[0].toUpperCase()}${game.slice(1)}Spec`;
}

function specSchema(game: string): JsonSchema {
  const { required, properties, ...schema } = jsonSchemaOf(v.strictObject(SPEC_FIELDS[game]));
  return {
    ...schema,
    properties: { ...properties, game: { type: 'string', const: game } },
    ...(game !== DEFAULT_MODEL.name && { required: ['game'] }),
  };
}

function problem(description: string): object {
  return { description, content: { [PROBLEM_TYPE]: { schema: ref('Problem') } } };
}

function ref(name: string): JsonSchema {
  return { $ref: `#/components/schemas/${name}` };
}
