import { fileOf } from '../loading/loaded.js';
import type { OwnCode } from './planning/own-code.js';
import type { AnyCell } from './result.js';

// A cell only names the user's model and strategies. For as long as it stays in memory, we also know their code.
// That is kept out of the cell, which must be the same whether the code came from a file or as a value.

const played = new WeakMap<object, OwnCode>();

export function notePlayedCode(cells: AnyCell[], code: OwnCode): void {
  if (code.size > 0) for (const { spec } of cells) played.set(spec, code);
}

/** The model or strategy under a label such as "model gifts". Undefined for a cell that was read from a file. */
export function codeBehind({ spec }: AnyCell, label: string): object | undefined {
  return played.get(spec)?.get(label);
}

/** The same for code that is defined or loaded again unchanged. It cannot see the variables that a function uses. */
export function textOf(code: object): string {
  return fileOf(code)?.digest ?? JSON.stringify(code, (_, part) => (typeof part === 'function' ? String(part) : part));
}
