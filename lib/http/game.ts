import { formatExercise } from '../game/exercise-text.js';
import { gameCsv } from '../game/game-csv.js';
import { LimitError, type PlayOptions, playWithin } from '../game/play.js';
import type { AnyResult } from '../game/result.js';
import type { CheckedSpec } from '../game/schema.js';
import { InputError } from '../input/input-error.js';
import { modelFor } from '../models/lookup.js';
import { OPTION_FIELDS } from './fields.js';
import { limitsFor, megabytes, SERVED } from './limits.js';
import { readInput } from './read-input.js';
import { type Content, type Handler, handlerFor, JSON_TYPE } from './responses.js';
import { servedSpec } from './served-spec.js';

const FORMATS = { json: asJson, text: asText, csv: asCsv };

type Asked = CheckedSpec & PlayOptions & { format: keyof typeof FORMATS };

/**
 * `/api/game`: plays one game, and stores nothing.
 *
 * @example await handleGame(new Request('http://localhost/api/game?players=4&seed=demo'))
 */
export const handleGame: Handler = handlerFor(['GET', 'POST'], async (request) => {
  const { format, history, events, ...spec } = servedSpec(await readInput(request), OPTION_FIELDS) as Asked;
  if (history && format === 'text') throw new InputError('format', "format must be 'json' or 'csv' to show history.");
  if (events && format !== 'json') throw new InputError('format', "format must be 'json' to show events.");
  const model = modelFor(spec.game);
  return FORMATS[format](playWithin(limitsFor(model, spec), model, spec, { history, events }));
});

function asText(result: AnyResult): Content {
  if (result.pending)
    throw new InputError('format', "format must be 'json' to show the question that a human is asked.");
  return { type: 'text/plain; charset=utf-8', body: formatExercise(result) };
}

/** Every row repeats the spec, so the whole could be far too large even to make. */
function asCsv(result: AnyResult): Content {
  let [body, bytes] = ['', 0];
  for (const piece of gameCsv(result)) {
    body += piece;
    bytes += Buffer.byteLength(piece);
    if (bytes <= SERVED.bodyBytes) continue;
    const remedy = result.history ? 'Leave out history, lower maxRounds or players, or ask' : 'Ask';
    const message = `As CSV, the response would be over the limit of ${megabytes(SERVED.bodyBytes)}. ${remedy} for format=json.`;
    throw new LimitError(result.history ? 'history' : 'format', message);
  }
  return { type: 'text/csv; charset=utf-8', body };
}

function asJson(result: AnyResult): Content {
  const body = JSON.stringify(result);
  const bytes = Buffer.byteLength(body);
  if (bytes <= SERVED.bodyBytes) return { type: JSON_TYPE, body };

  const field = longestPart(result);
  const sizes = `${megabytes(bytes)}, and the limit is ${megabytes(SERVED.bodyBytes)}`;
  const remedy = field in OPTION_FIELDS ? 'Leave it out, or lower maxRounds or players.' : 'Ask for format=text.';
  throw new LimitError(field, `With ${field}, the response would be ${sizes}. ${remedy}`);
}

/** What to blame for a response that is too large: the records that were asked for, or else a list in the spec. */
function longestPart({ history, events, spec }: AnyResult): string {
  const parts = Object.entries(history || events ? { history, events } : spec);
  const lengths = parts.map(([, part]) => JSON.stringify(part)?.length ?? 0);
  return parts[lengths.indexOf(Math.max(...lengths))][0];
}
