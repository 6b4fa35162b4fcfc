/** An error as Jupyter's protocol and notebook format hold it. Viewers show only the traceback. */
export interface CellError {
  ename: string;
  evalue: string;
  traceback: string[];
}

/** A line of a cell or of a file, counted from 1. `name` is left out for the cell that the error is shown under. */
export interface Place {
  name?: string;
  line: number;
  source: string;
}

const MOST_PLACES = 8;
const LONGEST_EXCERPT = 120;

/** `places` start with the innermost. */
export function cellError(ename: string, evalue: string, places: Place[]): CellError {
  const lines = [...new Set(places.map(placeText))];
  // The last place is in the cell itself.
  if (lines.length > MOST_PLACES) lines.splice(MOST_PLACES - 2, lines.length - MOST_PLACES + 1, '    …');
  return { ename, evalue, traceback: [evalue ? `${ename}: ${evalue}` : ename, ...lines] };
}

function placeText({ name, line, source }: Place): string {
  const text = source.split('\n')[line - 1]?.trim() ?? '';
  const excerpt = text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text;
  return `    at ${name ? `${name}, ` : ''}line ${line}${excerpt && `: ${excerpt}`}`;
}

/** The scripts, lines and columns in an error's stack, as Node, Chromium or Firefox writes it. */
export function framesOf(error: unknown): { url: string; line: number; column: number }[] {
  const frames = String(Object(error).stack).matchAll(/^(?:\s+at (?:async )?(?:.*? \()?|.*?@)(.+):(\d+):(\d+)\)?$/gm);
  return [...frames].map(([, url, line, column]) => ({ url, line: Number(line), column: Number(column) }));
}
