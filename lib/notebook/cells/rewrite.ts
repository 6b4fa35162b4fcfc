import type { AnyNode, FunctionDeclaration, ImportDeclaration, VariableDeclaration } from 'acorn';
import { Script } from './script.js';
import { blankVarsIn, childrenOf, mentions, namesIn, readsOf, statementsOf } from './syntax.js';

/** What a rewritten cell calls, as `__cell`. An `offset` is a place in the JavaScript before it was rewritten. */
export interface Hooks {
  assigned(...names: string[]): void;
  /** Comes before each statement of the cell, and before each turn of a loop that is not in a plain function. */
  step(offset: number): void;
  /** The number of waits so far. It is read before an `await`'s operand, which may start waits of its own. */
  mark(): number;
  /** `await x` becomes `resume(await wait(offset, mark(), x))`, so that no other code runs between `resume` and the cell's. */
  wait<T>(offset: number, mark: number, value: T | Promise<T>): Promise<() => T>;
  resume<T>(outcome: () => T): T;
  each<T>(offset: number, items: AsyncIterable<T>): AsyncIterable<T>;
  load(specifier: string): Promise<object>;
  /** A user's file may go on changing what it exports, so `update` is kept until `name` is declared again. */
  follow(name: string, update: () => void): void;
  /** Comes before each reading of such a name. Where a local variable hides the name, it does no harm. */
  update(name: string): void;
  meta: object;
}

/** `hoist` imports and defines functions. `body` gives the last expression's value in a list, which nothing awaits. */
export type CellProgram = (hooks: Hooks) => { hoist(): Promise<void>; body(): Promise<[unknown] | undefined> };

/** Plain functions keep their text, so they lose no speed and can be sent to other threads. */
type Place = 'cell' | 'async function' | 'plain function';

/**
 * Turns a cell's JavaScript into the text of a `CellProgram`. Its declarations become assignments to `names`, which
 * the caller declares once for all cells, and its loops and `await`s become places where it can be interrupted.
 * `followed` are the names that earlier cells imported from the user's files.
 */
export function rewriteCell(javascript: string, followed: Iterable<string>): { script: Script; names: Set<string> } {
  const script = new Script(javascript);
  const names = new Set<string>();
  const statements = statementsOf(javascript);
  const imported = statements
    .filter(importsOwnFile)
    .flatMap(({ specifiers }) => specifiers.map(({ local }) => local.name));
  const reads = readsOf(statements, new Set([...followed, ...imported]));
  /** A recursive function that kept its name would go on calling itself after a later cell had replaced it. */
  const droppedNames = new Set<unknown>(statements.filter(isRecursive).map(({ id }) => id));

  function write(at: AnyNode, place: Place, ...parts: (string | AnyNode)[]): void {
    for (const part of parts) {
      if (typeof part === 'string') script.write(part, at.start);
      else rewrite(part, place);
    }
  }

  function assigned(declared: string[]): string {
    for (const name of declared) names.add(name);
    return `__cell.assigned(...${JSON.stringify(declared)})`;
  }

  function rewrite(node: AnyNode, place: Place): void {
    if (droppedNames.has(node)) return;
    if (node.type === 'Identifier' && reads.has(node)) {
      const key = reads.get(node)?.isShorthand ? `${node.name}: ` : '';
      write(node, place, `${key}(__cell.update("${node.name}"), ${node.name})`);
    } else if (node.type === 'AwaitExpression') {
      write(node, place, `__cell.resume(await __cell.wait(${node.start}, __cell.mark(), `, node.argument, '))');
    } else if (node.type === 'ImportExpression') write(node, place, '__cell.load(', node.source, ')');
    else if (node.type === 'MetaProperty' && node.meta.name === 'import') write(node, place, '__cell.meta');
    else if (isSharedVar(node, place)) assign(node, ';');
    else rewriteChildren(node, placeInside(node) ?? place);
  }

  function rewriteChildren(node: AnyNode, place: Place): void {
    const loop = /^(For|While|DoWhile)/.test(node.type) && place !== 'plain function' ? Object(node) : {};
    let copiedTo = node.start;
    for (const child of childrenOf(node)) {
      script.copy(copiedTo, child.start);
      copiedTo = child.end;
      if (child === loop.body) {
        const shared =
          loop.left && isSharedVar(loop.left, place) ? assigned(namesIn(loop.left.declarations[0].id)) : '';
        write(node, place, `{ __cell.step(${node.start}); ${shared}; `, child, '}');
      } else if (child === loop.right && loop.await) write(node, place, `__cell.each(${node.start}, `, child, ')');
      else if (child === loop.left && isSharedVar(child, place)) rewrite(child.declarations[0].id, place);
      else if (child === loop.init && isSharedVar(child, place)) assign(child, '');
      else rewrite(child, place);
    }
    script.copy(copiedTo, node.end);
  }

  function assign({ declarations, kind, start }: VariableDeclaration, ending: string): void {
    script.write('void 0', start);
    for (const declarator of declarations) {
      const { id, init } = declarator;
      if (!init && kind === 'var') continue;
      write(declarator, 'cell', ', (', id, ' = ', init ?? 'void 0', `), ${assigned(namesIn(id))}`);
    }
    script.write(ending, start);
  }

  function load(node: ImportDeclaration): void {
    write(
      node,
      'cell',
      `{ const __module = __cell.resume(await __cell.wait(${node.start}, 0, __cell.load(${node.source.raw})));`,
    );
    for (const specifier of node.specifiers) {
      const { name } = specifier.local;
      const source = Object(specifier).imported ?? { name: 'default' };
      const key = JSON.stringify(source.name ?? source.value);
      // A name that the module lacks may be a type.
      const value =
        specifier.type === 'ImportNamespaceSpecifier'
          ? `${name} = __module`
          : `if (${key} in __module) ${name} = __module[${key}]`;
      write(node, 'cell', `${value}, ${assigned([name])};`);
      if (importsOwnFile(node)) write(node, 'cell', `__cell.follow("${name}", () => { ${value} });`);
    }
    write(node, 'cell', '}\n');
  }

  script.write('(__cell) => ({ async hoist() {\n', 0);
  for (const node of statements) {
    if (node.type === 'ImportDeclaration') load(node);
  }
  for (const node of statements) {
    if (node.type === 'FunctionDeclaration' && node.id) {
      write(node, 'cell', `${node.id.name} = `, node, `, ${assigned([node.id.name])};\n`);
    }
  }
  script.write('}, async body() {\n', 0);
  const blankVars = statements.flatMap(blankVarsIn);
  for (const node of statements) {
    if (node.type === 'ImportDeclaration' || node.type === 'FunctionDeclaration') continue;
    write(node, 'cell', `\n;__cell.step(${node.start});`);
    // `var x;` assigns nothing where it stands. An earlier run's value goes just before the cell first uses x.
    for (const name of blankVars) {
      if (!names.has(name) && mentions(node, name)) write(node, 'cell', `${name} = void 0, ${assigned([name])};`);
    }
    if (node.type === 'VariableDeclaration') assign(node, ';');
    else if (node.type === 'ClassDeclaration' && node.id) {
      write(node, 'cell', `${node.id.name} = `, node, `, ${assigned([node.id.name])};`);
    } else if (node.type !== 'ExpressionStatement') rewrite(node, 'cell');
    else write(node, 'cell', node === statements.at(-1) ? 'return [(' : '[(', node.expression, ')];');
  }
  script.write('\n} })', javascript.length);
  return { script, names };
}

function isRecursive(node: AnyNode): node is FunctionDeclaration {
  return node.type === 'FunctionDeclaration' && node.id !== null && mentions(node.body, node.id.name);
}

function importsOwnFile(node: AnyNode): node is ImportDeclaration {
  return node.type === 'ImportDeclaration' && /^[./]/.test(String(node.source.value));
}

/** A `var` belongs to the cell even inside a block or a loop. */
function isSharedVar(node: AnyNode, place: Place): node is VariableDeclaration & { kind: 'var' } {
  return place === 'cell' && node.type === 'VariableDeclaration' && node.kind === 'var';
}

function placeInside(node: AnyNode): Place | undefined {
  if ('params' in node) return node.async ? 'async function' : 'plain function';
  return node.type === 'StaticBlock' ? 'plain function' : undefined;
}
