import type { AnyNode } from 'acorn';
import { childrenOf, statementsOf } from '../../../notebook/cells/syntax.js';

const WORDS = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const PLAIN_KINDS: unknown[] = [null, Object.prototype, Array.prototype, Map.prototype, Set.prototype];
/** Past this, to look would cost more than it could save. */
const MOST_VALUES = 3_000_000;

/**
 * Tells whether a cell may have changed something inside what earlier cells made, as `list.push(1)` does. Putting the
 * variables back would not undo that. In doubt it says yes, which costs only a run from the top.
 */
export class Traces {
  /** The texts of functions that have no variables of their own to keep, since they stand at the top of a cell. */
  private readonly openFunctions = new Set<string>();
  private fileImports = 0;

  /** `harmless` things, such as the library's functions, remember nothing. */
  constructor(private readonly harmless: unknown[]) {}

  /** Call this before a cell runs, and the returned function after it. */
  watch(javascript: string, variables: Record<string, unknown>): () => boolean {
    const named = (code: string): unknown[] =>
      (code.match(WORDS) ?? []).map((word) => (word === 'globalThis' ? globalThis : variables[word]));
    for (const statement of statementsOf(javascript)) this.learn(statement, javascript);
    const reached = new Set(named(javascript));
    const before = new Map<object, unknown[]>();
    let size = 0;
    for (const thing of reached) {
      if (!isObject(thing) || this.harmless.includes(thing)) continue;
      const isOpen = typeof thing === 'function' && this.openFunctions.has(String(thing));
      if (!(isOpen || isPlain(thing)) || Object(thing).length > MOST_VALUES) return () => true;
      const contents = contentsOf(thing);
      size += contents.length;
      if (size > MOST_VALUES) return () => true;
      before.set(thing, contents);
      for (const inner of isOpen ? [...contents, ...named(String(thing))] : contents)
        if (isObject(inner)) reached.add(inner);
    }
    const { fileImports } = this;
    return () => this.fileImports > fileImports || [...before].some(([thing, was]) => !areSame(was, contentsOf(thing)));
  }

  /** A file runs only once, so what a cell does to its exports would be there when the cell ran again. */
  noteFileImport(): void {
    this.fileImports++;
  }

  private learn(node: AnyNode, javascript: string): void {
    if ('params' in node || (node.type === 'Property' && node.method)) {
      this.openFunctions.add(javascript.slice(node.start, node.end));
    } else if (!/Statement$|^Class/.test(node.type) || node.type === 'ExpressionStatement') {
      for (const child of childrenOf(node)) this.learn(child, javascript);
    }
  }
}

function isObject(value: unknown): value is object {
  return typeof value === 'function' || (typeof value === 'object' && value !== null);
}

function isPlain(thing: object): boolean {
  return (ArrayBuffer.isView(thing) && 'length' in thing) || PLAIN_KINDS.includes(Object.getPrototypeOf(thing));
}

/** A getter is not called: it stands for itself. */
function contentsOf(thing: object): unknown[] {
  if (thing instanceof Map) return [...thing].flat();
  if (Array.isArray(thing) || thing instanceof Set) return [...thing];
  if (ArrayBuffer.isView(thing)) return [...(thing as Float64Array)];
  return Object.entries(Object.getOwnPropertyDescriptors(thing)).flatMap(([key, { value, get }]) => [key, value, get]);
}

function areSame(one: unknown[], other: unknown[]): boolean {
  return one.length === other.length && one.every((value, index) => Object.is(value, other[index]));
}
