import { modelNamed } from '../../game/spec-text.js';
import { SERVED_OPTIONS } from '../../http/fields.js';
import { queryEntries, underFullNames } from '../../http/query.js';
import { InputError } from '../../input/input-error.js';
import { TextReader } from '../../input/read-text.js';
import { shapeOf } from '../../input/shape.js';
import { DEFAULT_MODEL } from '../../models/lookup.js';
import { isDefault } from '../../models/options.js';
import type { Values } from './rules-form.js';

/** Well within the 14 KB that Vercel takes. */
const LONGEST_QUERY = 8000;

export interface Link {
  /** A value that could not be read is left as text. */
  values: Values;
  /** The keys that this game does not have. */
  ignored: string[];
  /** The first reason why the link cannot be played. */
  fault?: InputError;
}

/** What the page's address asks for. */
export function readAddress(): Link {
  // After Back, a slider's last game must not be written over this one.
  clearTimeout(recording);
  const link: Link = { values: {}, ignored: [] };
  const attempt = (step: () => void): void => {
    try {
      step();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      link.fault ??= error;
    }
  };
  attempt(() => {
    const entries = queryEntries(location.hash.includes('=') ? location.hash : location.search);
    const game = modelNamed(entries.find(([key]) => key === 'game')?.[1]).name;
    const options = SERVED_OPTIONS[game];
    const isKnown = (entry: [string, string]): boolean =>
      Object.keys(underFullNames([entry])).every((key) => key === 'game' || Object.hasOwn(options, key));
    link.ignored = [...new Set(entries.filter((entry) => !isKnown(entry)).map(([key]) => key))];
    const { game: _, ...texts } = underFullNames(entries.filter(isKnown));
    link.values = { game, ...texts };
    for (const [key, text] of Object.entries(texts)) {
      attempt(() => Object.assign(link.values, { [key]: new TextReader(key, options[key]).value(text) }));
    }
  });
  return link;
}

/** The query that plays a checked spec, here or at the endpoint. It leaves out the defaults. */
export function queryOf(spec: Values): string {
  const entries = Object.entries(SERVED_OPTIONS[spec.game as string])
    .filter(([key, option]) => !isDefault(option, spec[key]))
    .map(([key, option]) => [key, shapeOf(option).json ? JSON.stringify(spec[key]) : String(spec[key])]);
  if (spec.game !== DEFAULT_MODEL.name) entries.unshift(['game', spec.game as string]);
  return String(new URLSearchParams(entries)).replaceAll('%2C', ',');
}

export function fitsInAddress(query: string): boolean {
  return query.length <= LONGEST_QUERY;
}

let recording: ReturnType<typeof setTimeout> | undefined;

/**
 * Makes this game a step that Back undoes. Of the games that a slider passes, only the one at which it rests counts.
 * A long game goes after a #, which browsers do not send to the server.
 */
export function recordAddress(spec: Values, isSliding: boolean): void {
  const query = queryOf(spec);
  const address = Object.assign(new URL(location.href), { search: '', hash: '' });
  address[fitsInAddress(query) ? 'search' : 'hash'] = query;
  const record = (): void => {
    if (address.href !== location.href) history.pushState(null, '', address);
  };
  clearTimeout(recording);
  if (isSliding) recording = setTimeout(record, 250);
  else record();
}
