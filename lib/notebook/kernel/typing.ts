/** Answers about code that is still being typed, where tslab's are wrong. */
import type { Executor } from 'tslab/dist/executor.js';
import type { Diagnostic, Node, SourceFile, StringLiteralLike } from 'typescript';
import { ts } from './tslab.js';

/** TypeScript's code for a quote that is open at the end of its line, which no further line can mend. */
const UNTERMINATED_STRING = 1002;

const parse = (code: string): SourceFile => ts.createSourceFile('cell.ts', code, ts.ScriptTarget.Latest, true);

/** Whether a console should run the code or wait for another line. Two empty lines end the wait. */
export function completeness(code: string): 'complete' | 'incomplete' | 'invalid' {
  const file = parse(code);
  const [first]: Diagnostic[] = Object(file).parseDiagnostics;
  if (!first) return 'complete';
  const isAtEnd = Number(first.start) >= file.endOfFileToken.pos && first.code !== UNTERMINATED_STRING;
  return isAtEnd && !/\n\s*\n\s*$/.test(code) ? 'incomplete' : 'invalid';
}

/** tslab would add every possible string after what has been typed. Undefined if the cursor is not at a string. */
export function stringCompletions(
  tslab: Executor,
  code: string,
  cursor: number,
): { matches: string[]; cursor_start: number; cursor_end: number } | undefined {
  const literal = stringAt(parse(code), cursor);
  if (!literal) return undefined;
  if (cursor === literal.end && !literal.isUnterminated)
    return { matches: [], cursor_start: cursor, cursor_end: cursor };
  const opening = literal.getStart();
  const entriesAfter = (added: string): readonly { name: string; kind: string }[] =>
    tslab.complete(code.slice(0, opening) + added + code.slice(opening), cursor + added.length).original?.entries ?? [];
  let entries = entriesAfter('');
  // Where a type is inferred from the string, as a game's is, the compiler offers only the string itself.
  // Beside a number it can infer nothing, and offers all that the type allows.
  if (entries.length === 1 && entries[0].name === literal.text) entries = entriesAfter('NaN || ');
  // A module is named from the last slash on.
  const isPath = entries.some(({ kind }) => kind === ts.ScriptElementKind.externalModuleName);
  const start = Math.max(opening, isPath ? code.lastIndexOf('/', cursor - 1) : 0) + 1;
  const typed = code.slice(start, cursor).toLowerCase();
  const names = entries.map(({ name }) => name.replace(new RegExp(`[\\\\${code[opening]}]`, 'g'), '\\$&')).sort();
  const starting = names.filter((name) => name.toLowerCase().startsWith(typed));
  return {
    matches: starting.length > 0 ? starting : names.filter((name) => name.toLowerCase().includes(typed)),
    cursor_start: start,
    // Only the rest of the name, since a string that is not closed yet runs on into the code after it.
    cursor_end: cursor + code.slice(cursor).search(/[^\p{L}\p{N}_-]|$/u),
  };
}

function stringAt(node: Node, cursor: number): StringLiteralLike | undefined {
  if (cursor <= node.getStart() || cursor > node.end) return undefined;
  return ts.isStringLiteralLike(node) ? node : ts.forEachChild(node, (child) => stringAt(child, cursor));
}
