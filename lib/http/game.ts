import { formatExercise } from '../game/exercise-text.js';
import { LimitError, type PlayOptions, playWithin } from '../game/play.js';
import type { AnyResult } from '../game/result.js';
import type { CheckedSpec } from '../game/schema.js';
import { modelNamed } from '../game/spec-text.js';
import { InputError } from '../input/input-error.js';
import { validate } from '../input/validate.js';
import type { Model } from '../models/model.js';
import { OPTION_FIELDS, SPEC_FIELDS } from './fields.js';
import { limitsFor, megabytes, SERVED } from './limits.js';
import { readInput } from './read-input.js';
import { type Content, type Handler, handlerFor, JSON_TYPE } from './responses.js';
import { servedSpec } from './served-spec.js';

type Options = PlayOptions & { format: 'json' | 'text' };

/**
 * `/api/game`: plays one game, and stores nothing.
 *
 * @example await handleGame(new Request('http://localhost/api/game?players=4&seed=demo'))
 */
export const handleGame: Handler = handlerFor(['GET', 'POST'], async (request) => {
  const { model, spec, options } = checked(await readInput(request));
  const result = playWithin(limitsFor(model, spec), model, spec, options);
  return options.format === 'text' ? asText(result) : asJson(result);
});

function checked(given: Record<string, unknown>): { model: Model; spec: CheckedSpec; options: Options } {
  const model = modelNamed(given.game);
  const options = validate<Options>({ ...SPEC_FIELDS[model.name], ...OPTION_FIELDS }, given, `the ${model.name} game`);
  const spec = servedSpec(Object.fromEntries(Object.entries(given).filter(([key]) => !(key in OPTION_FIELDS))));
  if (options.format === 'text' && (options.history || options.events)) {
    throw new InputError('format', `format must be 'json' to show ${options.history ? 'history' : 'events'}.`);
  }
  return { model, spec, options };
}

function asText(result: AnyResult): Content {
  if (result.pending)
    throw new InputError('format', "format must be 'json' to show the question that a human is asked.");
  return { type: 'text/plain; charset=utf-8', body: formatExercise(result) };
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
