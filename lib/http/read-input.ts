import { decodeText } from '../files/decode.js';
import { modelNamed } from '../game/spec-text.js';
import { InputError } from '../input/input-error.js';
import { readTexts } from '../input/read-text.js';
import { asRecord } from '../input/validate.js';
import { OPTION_FIELDS, SERVED_OPTIONS, SPEC_FIELDS } from './fields.js';
import { megabytes, SERVED } from './limits.js';
import { queryEntries, underFullNames } from './query.js';
import { Refusal } from './responses.js';

type Entry = [key: string, value: unknown];

const RESPONSE_OPTIONS = Object.fromEntries(Object.entries(OPTION_FIELDS).map(([key, schema]) => [key, { schema }]));

/** Among this many keys, one is unknown or repeated whatever the game. So a body's further keys need no reading. */
const TOO_MANY_KEYS = [OPTION_FIELDS, ...Object.values(SPEC_FIELDS)].flatMap(Object.keys).length + 1;

/** Every key of the query, and of a POST's body, under its full name. A key may be given once in all. */
export async function readInput(request: Request): Promise<Record<string, unknown>> {
  const inQuery = queryEntries(new URL(request.url).search);
  const inBody = request.method === 'POST' ? jsonEntries(await bodyText(request)) : [];
  const given = underFullNames([...inQuery, ...inBody]);
  const options = { ...SERVED_OPTIONS[modelNamed(given.game).name], ...RESPONSE_OPTIONS };
  return { ...given, ...readTexts(options, underFullNames(inQuery)) };
}

async function bodyText(request: Request): Promise<string> {
  const tooLarge = (): Refusal => new Refusal(413, 'body', `body must be at most ${megabytes(SERVED.bodyBytes)}.`);
  if (Number(request.headers.get('content-length')) > SERVED.bodyBytes) throw tooLarge();
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  const reader = request.body?.getReader();
  while (reader) {
    const { done, value } = await reader.read().catch(() => {
      throw new InputError('body', 'body was cut off before its end.');
    });
    if (done) break;
    bytes += value.length;
    if (bytes > SERVED.bodyBytes) {
      await reader.cancel();
      throw tooLarge();
    }
    chunks.push(value);
  }
  try {
    return decodeText(Buffer.concat(chunks));
  } catch {
    throw new InputError('body', 'body must be JSON in UTF-8, but is in another encoding.');
  }
}

function jsonEntries(text: string): Entry[] {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    const fault = text.trim() === '' ? 'It is empty' : (error as SyntaxError).message;
    throw new InputError('body', `body must be a JSON object in UTF-8, such as {"players": 4}. ${fault}.`);
  }
  const record = asRecord(parsed, 'body');
  const keys = topLevelKeys(text, TOO_MANY_KEYS);
  // It decides which of the others are unknown.
  if (Object.hasOwn(record, 'game') && !keys.includes('game')) keys.push('game');
  return keys.map((key) => [key, record[key]]);
}

/** The first keys of a valid JSON object, with the repeats that JSON.parse drops in silence. */
function topLevelKeys(json: string, most: number): string[] {
  const keys: string[] = [];
  let [depth, lastString] = [0, 0];
  for (let at = 0; at < json.length && keys.length < most; at++) {
    const character = json[at];
    if (character === '{') depth++;
    else if (character === '}') depth--;
    else if (character === ':' && depth === 1) keys.push(JSON.parse(json.slice(lastString, at)));
    else if (character === '"') for (lastString = at++; json[at] !== '"'; at++) if (json[at] === '\\') at++;
  }
  return keys;
}
