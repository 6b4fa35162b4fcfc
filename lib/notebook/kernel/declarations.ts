/** tslab remembers the types of earlier cells as the text of a declaration file. */
import type { Statement } from 'typescript';
import type { Assignments } from '../cells/platform.js';
import { keepNamesInImport, ts } from './tslab.js';

/** The types that earlier cells have left. */
export class Declarations {
  text = '';
  private readonly variables = new Set<string>();

  /** `ifFinished` is tslab's text for after the cell. What the cell did not assign keeps the type that it had, or none. */
  update(ifFinished: string, { assigned, unassigned }: Assignments): void {
    for (const name of assigned) this.variables.add(name);
    const untyped = new Set([...this.variables].filter((name) => !unassigned.has(name)));
    const reached = (name: string): boolean => {
      untyped.delete(name);
      return !unassigned.has(name);
    };
    this.text = select(ifFinished, reached, true) + select(this.text, (name) => unassigned.has(name), false);
    // tslab loses a `var` in a block, and a namespace.
    for (const name of untyped) this.text += `declare let ${name}: any;\n`;
  }
}

function select(declarations: string, keepValue: (name: string) => boolean, keepTypes: boolean): string {
  const file = ts.createSourceFile('earlier.d.ts', declarations, ts.ScriptTarget.Latest, true);
  const selected = (statement: Statement): Statement[] => {
    if (ts.isVariableStatement(statement)) {
      const list = statement.declarationList;
      const kept = list.declarations.filter(({ name }) => keepValue(name.getText()));
      Object.assign(list, { declarations: ts.factory.createNodeArray(kept) });
      return kept.length > 0 ? [statement] : [];
    }
    if (ts.isImportDeclaration(statement) && statement.importClause) {
      const { name, namedBindings: bindings } = statement.importClause;
      const named = bindings && ts.isNamedImports(bindings) ? bindings.elements : [bindings];
      const kept = [name, ...named.map((binding) => binding?.name)].filter((name) => name && keepValue(name.text));
      if (kept.length === 0) return [];
      keepNamesInImport(statement as never, new Set(kept.map((name) => name?.escapedText)) as never);
      return [statement];
    }
    const isType = ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement);
    return (isType ? keepTypes : keepValue(Object(statement).name?.text)) ? [statement] : [];
  };
  return ts.createPrinter().printFile(ts.factory.updateSourceFile(file, file.statements.flatMap(selected)));
}

/** tslab exports every name of a cell, and a second `export` would clash. Blanks keep each line and column. */
export function withoutExports(source: string): string {
  const file = ts.createSourceFile('cell.ts', source, ts.ScriptTarget.Latest, true);
  let result = source;
  for (const statement of file.statements) {
    const modifiers = (ts.canHaveModifiers(statement) && ts.getModifiers(statement)) || [];
    const keywords = modifiers.filter(
      ({ kind }) => kind === ts.SyntaxKind.ExportKeyword || kind === ts.SyntaxKind.DefaultKeyword,
    );
    for (const node of ts.isExportDeclaration(statement) ? [statement] : keywords) {
      const start = node.getStart();
      result = result.slice(0, start) + source.slice(start, node.end).replace(/./g, ' ') + result.slice(node.end);
    }
  }
  return result;
}
