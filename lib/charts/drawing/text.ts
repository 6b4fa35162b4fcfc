/** Plotly reads tags, `$maths$` and `%{templates}` in any text. This keeps text as text. */
export function escapeText(text: string): string {
  return text.replace(/[&<>${]/g, (character) => `&#${character.charCodeAt(0)};`).replace(/\p{Cc}/gu, ' ');
}

/** A tag, an entity or one character: the pieces that a line break must not split. */
const PIECE = /<[^<>]*>|&#?\w+;|./gsu;

/** Widths in ems, a little over Arial's, so that a similar font fits too. The first match counts. */
const WIDTHS: [RegExp, number][] = [
  [/^<.*>$/, 0],
  [/^&/, 0.65],
  [/[ijl'|]/, 0.25],
  [/[ ftI.,:;!/[\]]/, 0.3],
  [/[r()-]/, 0.36],
  [/[mMW%@]/, 0.92],
  [/[A-Zw]/, 0.74],
  [/[!-\u052f−]/, 0.575],
];

/** An estimate in pixels, since there is no page to measure on. */
export function textWidth(text: string, fontSize: number): number {
  const widthOf = (piece: string): number => WIDTHS.find(([pattern]) => pattern.test(piece))?.[1] ?? 1.1;
  return (text.match(PIECE) ?? []).reduce((sum, piece) => sum + widthOf(piece), 0) * fontSize;
}

export function widest(lines: string[], fontSize: number): number {
  return lines.reduce((most, line) => Math.max(most, textWidth(line, fontSize)), 0);
}

/** Breaks Plotly text into lines: after a space or a hyphen, or inside a word that is too long for a line. */
export function wrap(text: string, fontSize: number, pixels: number): string[] {
  return text.split(/<br\s*\/?>/i).flatMap((paragraph) => {
    const lines = [''];
    for (const word of paragraph.match(/(?:<[^<>]*>|[^ -])+[ -]*|[ -]+/g) ?? []) {
      const pieces = textWidth(word.trimEnd(), fontSize) > pixels ? (word.match(PIECE) ?? []) : [word];
      for (const piece of pieces) {
        const line = lines[lines.length - 1];
        if (line !== '' && textWidth((line + piece).trimEnd(), fontSize) > pixels) lines.push(piece);
        else lines[lines.length - 1] += piece;
      }
    }
    return lines.map((line) => line.trim());
  });
}

/** One line, cut short with an ellipsis where it does not fit. */
export function shorten(text: string, fontSize: number, pixels: number): string {
  if (textWidth(text, fontSize) <= pixels) return text;
  const pieces = text.match(PIECE) ?? [];
  while (pieces.length > 1 && textWidth(`${pieces.join('')}…`, fontSize) > pixels) pieces.pop();
  return `${pieces.join('')}…`;
}
