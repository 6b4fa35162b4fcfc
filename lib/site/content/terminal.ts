// biome-ignore-all lint/suspicious/noControlCharactersInRegex: they are this file's subject.
import Anser from 'anser';
import { escapeHtml } from '../../notebook/display/html.js';

/** A command such as ESC[2K, a title or link, a shorter escape, or a single control character other than a tab. */
const CONTROL =
  /(\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[ -/]*[0-~]|[\x00-\x08\x0a-\x1f\x7f])/;
/** How far past the end of its text a command may move the cursor. */
const FURTHEST = 500;
const DECORATIONS: Partial<Record<Anser.DecorationName, string>> = {
  bold: 'font-weight:bold',
  dim: 'opacity:0.7',
  italic: 'font-style:italic',
  underline: 'text-decoration:underline',
  strikethrough: 'text-decoration:line-through',
};

/** Each character of a line, and the CSS of each. */
interface Line {
  characters: string[];
  styles: string[];
}

/** Printed text as a terminal would leave it: in colour, and with a progress bar in its last state only. */
export function terminalHtml(text: string): string {
  if (!/[\x00-\x08\x0b-\x1f\x7f]/.test(text)) return escapeHtml(text);
  return screen(text).map(lineHtml).join('\n');
}

/** The text without its colours and commands. */
export function withoutControls(text: string): string {
  return text.split(CONTROL).reduce((plain, piece, index) => (index % 2 ? plain : plain + piece), '');
}

function screen(text: string): Line[] {
  const lines: Line[] = [];
  const colours = new Anser();
  let [row, column, style] = [0, 0, ''];
  for (const [index, piece] of text.split(CONTROL).entries()) {
    while (lines.length <= row) lines.push({ characters: [], styles: [] });
    const line = lines[row];
    if (index % 2 === 0) {
      for (const character of piece) {
        line.characters[column] = character;
        line.styles[column++] = style;
      }
      continue;
    }
    const command = piece.startsWith('\x1b[') ? piece.at(-1) : piece;
    const given = Number.parseInt(piece.slice(2), 10) || 0;
    const count = Math.min(given || 1, FURTHEST);
    if (command === '\n') [row, column] = [row + 1, 0];
    else if (command === '\r') column = 0;
    else if (command === '\b' || command === 'D') column = Math.max(0, column - count);
    else if (command === 'C') column = Math.min(column + count, line.characters.length + FURTHEST);
    else if (command === 'G') column = count - 1;
    else if (command === 'A') row = Math.max(0, row - count);
    else if (command === 'F') [row, column] = [Math.max(0, row - count), 0];
    else if (command === 'B') row = Math.min(row + count, lines.length);
    else if (command === 'K') erase(line, given, column);
    else if (command === 'J' && given === 0) {
      erase(line, 0, column);
      lines.length = row + 1;
    } else if (command === 'm') style = css(colours.ansiToJson(`${piece} `).at(-1));
  }
  return lines;
}

/** Part 0 is from the cursor on, 1 is up to the cursor, and 2 is the whole line. */
function erase({ characters, styles }: Line, part: number, column: number): void {
  if (part === 1) {
    characters.fill(' ', 0, column + 1);
    styles.fill('', 0, column + 1);
  } else characters.splice(part === 0 ? column : 0);
}

function css(entry: Anser.AnserJsonEntry | undefined): string {
  if (!entry) return '';
  const { fg, bg, decorations } = entry;
  // Colours that were chosen for a black screen are darkened until they can be read on white.
  const colour = bg ? `rgb(${fg})` : `oklch(from rgb(${fg}) min(l, 0.55) c h)`;
  const parts = [
    fg && `color:${colour}`,
    // On a background alone, text is white or black, whichever can be read.
    bg && !fg && `color:oklch(from rgb(${bg}) calc((0.65 - l) * 1000) 0 0)`,
    bg && `background:rgb(${bg})`,
    ...decorations.map((name) => DECORATIONS[name]),
  ];
  return parts.filter(Boolean).join(';');
}

function lineHtml({ characters, styles }: Line): string {
  const runs: { style: string; text: string }[] = [];
  for (const [column, character] of characters.entries()) {
    const style = (character && styles[column]) ?? '';
    if (runs.at(-1)?.style !== style) runs.push({ style, text: '' });
    runs[runs.length - 1].text += character ?? ' ';
  }
  return runs
    .map(({ style, text }) => (style ? `<span style="${style}">${escapeHtml(text)}</span>` : escapeHtml(text)))
    .join('');
}
