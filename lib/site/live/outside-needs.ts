/** What a notebook's code needs from outside itself, found by reading it. */
import type { AnyNode } from 'acorn';
import { childrenOf, namesIn, readsOf } from '../../notebook/cells/syntax.js';
import { isLocal } from './file-paths.js';

/** A file that a page can bring with it, or a thing that no page can do. */
export type Need = { file: string; isImport: boolean } | { fault: string };

const NODE_GLOBALS = ['process', 'require', 'Buffer', 'global', 'setImmediate', '__dirname', '__filename'];
const LOADS_CODE = ['loadModel', 'loadStrategy', 'loadStatistics'];
const USES_A_FILE: Record<string, { pathAt: number; advice: string }> = {
  loadTable: { pathAt: 0, advice: "Put the table's text in the notebook, and read it with readTable" },
  loadSweep: { pathAt: 0, advice: 'Call sweep in its place' },
  saveSweep: { pathAt: 1, advice: 'saveCsv works, as a download' },
};

const DEEPEST_SPREAD = 5;

const takesPath = (name: string): boolean => LOADS_CODE.includes(name) || Object.hasOwn(USES_A_FILE, name);

/** Reads the cells of one notebook in order, or one file. It remembers their names, which later cells share. */
export class NeedsReader {
  private readonly declared = new Set<string>();
  private readonly values = new Map<string, AnyNode>();
  /** The library's name for each thing that may have come from it. */
  private readonly imported = new Map<string, string>();

  /** `menus` are the texts that a reader may choose for a parameter, by its name. */
  constructor(
    private readonly isFile: boolean,
    private readonly menus = new Map<string, string[] | undefined>(),
  ) {}

  read(statements: AnyNode[]): Need[] {
    const nodes = statements.flatMap(withDescendants);
    for (const node of nodes) this.learn(node);
    const globals = new Set([...NODE_GLOBALS, 'fetch'].filter((name) => !this.declared.has(name)));
    // A file's `require` is an import. Code that asks `typeof process` knows what to do without it.
    if (this.isFile) globals.delete('require');
    for (const node of nodes) {
      if (node.type === 'UnaryExpression' && node.operator === 'typeof') globals.delete(Object(node.argument).name);
    }
    const used = [...readsOf(statements, globals).keys()].map((node) => Object(node).name);
    return [
      ...nodes.flatMap((node) => this.needsOf(node)),
      ...used.map((name) => ({
        fault: name === 'fetch' ? 'calls fetch, and the page makes no request' : `uses Node's ${name}`,
      })),
    ];
  }

  private learn(node: AnyNode): void {
    const { id, params = [], param, local, init } = Object(node);
    for (const name of [id, param, local, ...params].flatMap(namesIn)) this.declared.add(name);
    if (node.type === 'VariableDeclarator' && id.type === 'Identifier' && init) this.values.set(id.name, init);
    if (node.type === 'ObjectPattern') {
      for (const { key, value } of node.properties.map(Object)) this.imported.set(value?.name, key?.name);
    }
    if (node.type !== 'ImportDeclaration' || node.source.value !== 'monopoly-lab') return;
    for (const one of node.specifiers) this.imported.set(one.local.name, Object(one).imported?.name);
  }

  private needsOf(node: AnyNode): Need[] {
    if (node.type === 'MetaProperty' && node.meta.name === 'import') return [{ fault: 'uses import.meta' }];
    if ('source' in node && node.source) return this.importOf(node.source);
    if (node.type !== 'CallExpression') return [];
    if (Object(node.callee).name === 'require' && this.isFile) return this.importOf(node.arguments[0]);
    const handedOn = node.arguments.map((one) => this.libraryName(one)).find(takesPath);
    if (handedOn) return [{ fault: `hands ${handedOn} to another function. Call it with a path in quotes` }];
    const called = this.libraryName(node.callee);
    if (called === 'sweep' || called === 'compare') {
      const keys = this.keysOf(node.arguments[1]).filter((key) => key === 'checkpoint' || key === 'queue');
      return keys.map((key) => ({ fault: `gives ${called} a ${key}` }));
    }
    if (!takesPath(called)) return [];
    const { pathAt = 0, advice } = USES_A_FILE[called] ?? {};
    const given = node.arguments[pathAt];
    // An empty path is a parameter that is not in use, and a menu may offer a name, such as 'ring', beside its files.
    const choices = this.menus.get(Object(given).name)?.filter((choice) => /\.\w+$/.test(choice));
    const paths = (choices?.length ? choices : [this.textOf(given)]).filter((path) => path !== '');
    return paths.map((file) => {
      if (advice) return { fault: `uses a file through ${called}. ${advice}` };
      return file
        ? { file, isImport: false }
        : { fault: `gives ${called} a path that is worked out as it runs. Write it in quotes` };
    });
  }

  /** For `lab.sweep` as for `sweep`. */
  private libraryName(node: AnyNode): string {
    return (node.type === 'Identifier' ? this.imported.get(node.name) : Object(node).property?.name) ?? '';
  }

  private keysOf(given: AnyNode | undefined, depth = 0): unknown[] {
    const node = this.valueOf(given);
    // A later cell may define a name by its own earlier value.
    if (node?.type !== 'ObjectExpression' || depth > DEEPEST_SPREAD) return [];
    return node.properties.flatMap((part) =>
      part.type === 'Property'
        ? (Object(part.key).name ?? Object(part.key).value)
        : this.keysOf(part.argument, depth + 1),
    );
  }

  private importOf(source: AnyNode): Need[] {
    const specifier = this.textOf(source);
    if (specifier === undefined) return [{ fault: 'imports a name that is worked out as it runs. Write it in quotes' }];
    if (specifier === 'monopoly-lab') return [];
    if (isLocal(specifier)) return [{ file: specifier, isImport: true }];
    return [
      { fault: `imports '${specifier}'. A page has only 'monopoly-lab', and your files by paths such as './my.js'` },
    ];
  }

  private valueOf(node: AnyNode | undefined): AnyNode | undefined {
    return node?.type === 'Identifier' ? this.values.get(node.name) : node;
  }

  private textOf(given: AnyNode | undefined): string | undefined {
    const node = this.valueOf(given);
    if (node?.type === 'TemplateLiteral' && node.quasis.length === 1) return String(node.quasis[0].value.cooked);
    return node?.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
  }
}

function withDescendants(node: AnyNode): AnyNode[] {
  return [node, ...childrenOf(node).flatMap(withDescendants)];
}
