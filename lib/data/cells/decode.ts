import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { badValue } from '../../input/validate.js';
import type { Notes } from '../notes.js';
import { ENCODINGS } from '../options.js';
import { TableError } from '../table-error.js';

export const NOT_A_TABLE = 'This is not a table that we can read. Save it as CSV or .xlsx, with no password.';

/** The detector's names, and the web's. Given more to choose from, it misreads short files. */
const LABELS: Record<string, string> = {
  'utf-8': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'Windows-1252': 'windows-1252',
};

/** Bytes as text. Digits are the same in all the older encodings, so a wrong one could spoil only names and currency signs. */
export async function decode(bytes: Uint8Array, encoding: string | undefined, notes: Notes): Promise<string> {
  const label = normalizeEncoding(encoding ?? (await encodingOf(bytes)));
  if (label === null || label === 'replacement') throw badValue('encoding', ENCODINGS, encoding);
  const text = legacyHookDecode(bytes, label);
  // PDF, PNG, and control characters that start any other binary file.
  if (/^%PDF|^.PNG|[\cA-\cH\cN-\cY]/.test(text.slice(0, 100))) throw new TableError(NOT_A_TABLE);
  if (encoding === undefined && label === 'windows-1252')
    notes.add('The text is not UTF-8, so it was read as Windows-1252. If names look wrong, give its encoding.');
  return text;
}

async function encodingOf(bytes: Uint8Array): Promise<string> {
  // Plain letters say nothing of the encoding. They are slow to weigh, and "BMW" at the start is taken for a bitmap.
  let at = 0;
  while (at < bytes.length && bytes[at] > 0 && bytes[at] < 128) at++;
  if (at === bytes.length) return 'utf-8';
  const [{ chardet }, rest] = [await import('jschardet'), bytes.subarray(at - (at % 2))];
  const { encoding } = chardet.detect(rest, { maxBytes: rest.length, includeEncodings: Object.keys(LABELS) });
  return LABELS[encoding ?? 'utf-8'];
}
