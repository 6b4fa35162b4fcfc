import { stripVTControlCharacters } from 'node:util';
import { withCommas } from '../../input/text.js';

const COLUMNS = 80;

/** What could move the cursor, start an escape sequence or reorder a line. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Surrogate}]/gu;

/** Cyan, yellow, magenta and green. Seats always carry a name or number too. */
const SEAT_COLOURS = [36, 33, 35, 32];
const BOLD = 1;
const DIM = 2;

/** Someone else's text, with whatever a terminal would obey spelt out. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function money(amount: number): string {
  return `$${withCommas(amount)}`;
}

function styled(code: number, text: string): string {
  const inColour = !process.env.NO_COLOR && process.stdout.isTTY && process.stdout.hasColors();
  return inColour ? `\x1b[${code}m${text}\x1b[0m` : text;
}

export function inSeatColour(seat: number, text: string): string {
  return styled(SEAT_COLOURS[seat], text);
}

export function bold(text: string): string {
  return styled(BOLD, text);
}

export function dim(text: string): string {
  return styled(DIM, text);
}

/** Breaks a line between words, and indents what runs over. `spare` columns are left free. */
export function wrapped(line: string, spare = 0): string {
  const [first, ...words] = line.split(' ');
  const lines = [first];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (stripVTControlCharacters(longer).length < COLUMNS - spare) lines[lines.length - 1] = longer;
    else lines.push(`    ${word}`);
  }
  return lines.join('\n');
}

/** `text` as one word of a shell command. */
export function shellWord(text: string): string {
  if (/^[\w./:-]+$/.test(text)) return text;
  return printable(process.platform === 'win32' ? `"${text}"` : `'${text.replaceAll("'", "'\\''")}'`);
}
