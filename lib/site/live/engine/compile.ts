import { transform } from 'sucrase';
import type { CompiledCell } from '../../../notebook/cells/platform.js';
import { positionOf } from '../../../notebook/cells/script.js';
import { type CellError, cellError } from '../../../notebook/cells/traceback.js';

/** Strips a cell's types, without checking them. Every line stays where it was. */
export function compile(name: string, source: string): CompiledCell {
  const { code } = transform(source, {
    transforms: ['typescript'],
    disableESTransforms: true,
    keepUnusedImports: true,
  });
  return { name, source, javascript: code, lineAt: (offset) => positionOf(code, offset)[0] + 1 };
}

/** From what sucrase or acorn throws. */
export function syntaxError(thrown: unknown, source: string): CellError {
  const { message, loc } = Object(thrown);
  return cellError(
    'SyntaxError',
    String(message).replace(/ \(\d+:\d+\)$/, ''),
    loc ? [{ line: loc.line, source }] : [],
  );
}
