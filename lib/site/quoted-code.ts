/** Tracebacks and warnings quote lines of code, from their own cell and from any other. */
import type { Output } from '../notebook/running/ipynb-types.js';
import { withoutControls } from './content/terminal.js';

/** A notebook's lines, trimmed. */
interface Code {
  removed: string[];
  shown: Set<string>;
}

const QUOTED_AT_LEAST = 40;
/** `42`, `done`, `players: 4,` or `})` might as well be printed data. Any other line is taken for code. */
const MAY_BE_DATA = /^[\s()[\]{}]*(\w+: )?[\w.-]*[\s()[\]{},]*$/;
/** `at cell [1], line 2`, `File "a.py", line 2`, `a.py:2` or `[eval]:2`, but not a host and its port. */
const PLACE =
  /^\s*(at|File|Cell|Input) .*\bline \d|(\.([cm]?[jt]sx?|py|ipynb|R|jl|rb|c|cpp|h|sh|rs|go|java)|>|[a-z]\]|\bcell-\d+):\d+(:|$)/;
/** `2 | ` or `----> 2 `, which marks a quote even where no place is named. */
const GUTTER = /^[\s>]*\d+\s*[|│]\s+$|^\s*-*>\s*\d+\s+$/;
/** What a traceback puts before a line that it quotes: an indent, `----> 2`, `2 |` or its place. */
const MARGIN = /^\W*(\d+\W*)?\s$|(line |:)\d+:?\s+$/;

export function withoutQuotes(output: Output, code: Code, isOwnSourceRemoved: boolean): Output {
  if (code.removed.length === 0) return output;
  if (output.output_type === 'stream' && output.name === 'stderr') {
    return { ...output, text: censored(output.text, code, false) };
  }
  if (output.output_type !== 'error') return output;
  const message = withoutControls(`${output.ename}: ${output.evalue}`);
  const traceback = isOwnSourceRemoved ? [] : output.traceback;
  return {
    ...output,
    evalue: censored(output.evalue, code, false),
    traceback: traceback?.map((part) => censored(part, code, withoutControls(part) !== message)),
  };
}

/** A warning or a message may hold a traceback too, which starts where it first names a place. */
function censored(text: string, { removed, shown }: Code, isTraceback: boolean): string {
  let [hasPlace, previous] = [isTraceback, ''];
  return text.replace(/.+/g, (line) => {
    const plain = withoutControls(line).trimEnd();
    // Node quotes a line with no margin, under its place.
    const needsNoMargin = isTraceback || (hasPlace && /\D:\d+$/.test(previous));
    hasPlace ||= PLACE.test(plain);
    previous = plain;
    for (const secret of removed) {
      // A quote ends its line. A long one may have been cut short.
      const isLong = secret.length > QUOTED_AT_LEAST;
      if (!isLong && !plain.endsWith(secret)) continue;
      const start = isLong ? plain.indexOf(secret.slice(0, QUOTED_AT_LEAST)) : plain.length - secret.length;
      if (start < 0 || shown.has(plain.slice(start))) continue;
      const before = plain.slice(0, start);
      const isCode = isLong || GUTTER.test(before) || (!MAY_BE_DATA.test(secret) && /(^|[\d:|>]\s)\s*$/.test(before));
      if (isCode || (before ? hasPlace && MARGIN.test(before) : needsNoMargin)) return `${before}[removed code]`;
    }
    return line;
  });
}
