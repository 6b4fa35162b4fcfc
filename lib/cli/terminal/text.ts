import { stripVTControlCharacters } from 'node:util';
import type { Voice } from '../../models/choices/words.js';

const COLUMNS = 80;
const NO_BREAK = '\u00a0';

/** What could move the cursor, start an escape sequence or reorder a line. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Surrogate}]/gu;

/** Cyan, yellow, magenta, green and four brighter ones. Seats always carry a name or number too. */
const SEAT_COLOURS = [36, 33, 35, 32, 94, 91, 96, 93];
const BOLD = 1;
const DIM = 2;
const TOKENS_WIDTH = 4;

export const OTHER_KEYS = 'b shows the board, q saves and quits';

/** Someone else's text, with whatever a terminal would obey spelt out. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function styled(code: number | string, text: string): string {
  const inColour = !process.env.NO_COLOR && process.stdout.isTTY && process.stdout.hasColors();
  return inColour ? `\x1b[${code}m${text}\x1b[0m` : text;
}

export function inSeatColour(seat: number, text: string): string {
  return styled(SEAT_COLOURS[seat], text);
}

export function nameOf(names: string[], seat: number): string {
  return inSeatColour(seat, names[seat]);
}

export function voiceFor(names: string[]): Voice {
  return { name: (seat) => nameOf(names, seat), stress: bold };
}

/** One of a terminal's 256 colours, where it has them. */
export function inColour(colour: number, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors(256) ? styled(`38;5;${colour}`, text) : text;
}

export function bold(text: string): string {
  return styled(BOLD, text);
}

export function dim(text: string): string {
  return styled(DIM, text);
}

/** The numbers of the seats that stand on `square`, with a + if there are more than fit. */
export function tokens(positions: (number | null)[], square: number): string {
  const here = positions.flatMap((position, seat) => (position === square ? [inSeatColour(seat, `${seat + 1}`)] : []));
  const shown = here.length > TOKENS_WIDTH ? [...here.slice(0, TOKENS_WIDTH - 1), '+'] : here;
  return ' '.repeat(TOKENS_WIDTH - shown.length) + shown.join('');
}

export function indented(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

export function twoColumns(cells: string[]): string[] {
  const half = cells.length / 2;
  return cells.slice(0, half).map((cell, row) => `${cell}${dim('|')}${cells[row + half]}`.trimEnd());
}

export function yesOrNo(line: string): boolean | undefined {
  return /^y(es)?$/i.test(line) ? true : /^no?$/i.test(line) ? false : undefined;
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
  return lines.join('\n').replaceAll(NO_BREAK, ' ');
}

/** Words that `wrapped` keeps on one line. */
export function unbroken(words: string): string {
  return words.replaceAll(' ', NO_BREAK);
}

/** `text` as one word of a shell command. */
export function shellWord(text: string): string {
  if (/^[\w./:-]+$/.test(text)) return text;
  return printable(process.platform === 'win32' ? `"${text}"` : `'${text.replaceAll("'", "'\\''")}'`);
}
