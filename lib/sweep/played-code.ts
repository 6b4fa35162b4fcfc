import { fileOf } from '../loading/loaded.js';
import type { OwnCode } from './planning/own-code.js';
import type { AnyCell } from './result.js';

// A cell only names the user's model and strategies. For as long as it stays in memory, we also know their code.
// That is kept out of the cell, which must be the same whether the code came from a file or as a value.

const played = new WeakMap<object, OwnCode>();

export function notePlayedCode(cells: AnyCell[], code: OwnCode): void {
  if (code.size > 0) for (const { spec } of cells) played.set(spec, code);
}

/**
 * What identifies the model or strategy under a label such as "model gifts": its file's digest, or else the value
 * itself, since the same text can hold other variables. Undefined for a cell that was copied or read from a file.
 */
export function codeBehind({ spec }: AnyCell, label: string): unknown {
  const code = played.get(spec)?.get(label);
  return code && (fileOf(code)?.digest ?? code);
}
