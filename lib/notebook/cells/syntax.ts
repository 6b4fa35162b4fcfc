import { type AnyNode, type Pattern, parse } from 'acorn';

/** A cell's statements. Every declaration is shared with other cells, so `export` adds nothing and is dropped. */
export function statementsOf(javascript: string): AnyNode[] {
  const { body } = parse(javascript, {
    ecmaVersion: 'latest',
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
    preserveParens: true,
  });
  return body.flatMap((statement): AnyNode[] => {
    if (statement.type === 'EmptyStatement' || statement.type === 'ExportAllDeclaration') return [];
    if (statement.type === 'ExportNamedDeclaration') return statement.declaration ? [statement.declaration] : [];
    if (statement.type !== 'ExportDefaultDeclaration') return [statement];
    const { declaration } = statement;
    if (declaration.type.endsWith('Declaration') && Object(declaration).id) return [declaration];
    return [{ ...statement, type: 'ExpressionStatement', expression: Object(declaration) }];
  });
}

/** In the order of the text. In a shorthand such as `{ games }`, the value stands for the key as well. */
export function childrenOf(node: AnyNode): AnyNode[] {
  if (node.type === 'Property' && node.shorthand) return [node.value];
  const children: AnyNode[] = Object.values(node).flat();
  return children.filter((child) => typeof child?.type === 'string').sort((a, b) => a.start - b.start || a.end - b.end);
}

/** The variables that a pattern such as `{ cells: [first] }` declares. */
export function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => namesIn(part.type === 'Property' ? part.value : part));
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'RestElement':
      return namesIn(pattern.argument);
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    default:
      return [];
  }
}

/** What `var x;` declares with no value, outside functions and the heads of `for…in` and `for…of`. */
export function blankVarsIn(node: AnyNode): string[] {
  if ('params' in node || node.type === 'StaticBlock') return [];
  if (node.type === 'VariableDeclaration' && node.kind === 'var') {
    return node.declarations.flatMap(({ id, init }) => (init ? [] : namesIn(id)));
  }
  return childrenOf(node).flatMap((child) => (child === Object(node).left ? [] : blankVarsIn(child)));
}

export function mentions(node: AnyNode, name: string): boolean {
  return node.type === 'Identifier' ? node.name === name : childrenOf(node).some((child) => mentions(child, name));
}
