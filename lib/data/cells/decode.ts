import { badValue } from '../../input/validate.js';
import type { Notes } from '../notes.js';
import { ENCODINGS } from '../options.js';
import { TableError } from '../table-error.js';

export const NOT_A_TABLE = 'This is not a table that we can read. Save it as CSV or .xlsx, with no password.';

/** Bytes as text. Digits are the same in all the older encodings, so a wrong one could spoil only names and currency signs. */
export function decode(bytes: Uint8Array, encoding: string | undefined, notes: Notes): string {
  const known = encoding ?? utf16In(bytes);
  const text = decodeAs(known ?? 'utf-8', bytes);
  // PDF, PNG, and control characters that start any other binary file.
  if (/^%PDF|^.PNG|[\cA-\cH\cN-\cY]/.test(text.slice(0, 100))) throw new TableError(NOT_A_TABLE);
  if (known !== undefined || !text.includes('\ufffd')) return text;
  notes.add('The text is not UTF-8, so it was read as Windows-1252. If names look wrong, give its encoding.');
  return decodeAs('windows-1252', bytes);
}

function utf16In([first, second, , fourth]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (second === 0 && fourth === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : undefined;
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  try {
    const decoder = new TextDecoder(encoding);
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses the euro sign.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw badValue('encoding', ENCODINGS, encoding);
  }
}
