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

/** The keys of a node that declare, assign, label or name something, unless they are computed. */
const NAMING_KEYS = ['id', 'params', 'param', 'key', 'property', 'label', 'meta', 'specifiers'];

/** Each place where one of `names` is read, and whether that is in a shorthand such as `{ games }`. */
export function readsOf(statements: AnyNode[], names: Set<string>): Map<AnyNode, { isShorthand: boolean }> {
  const reads = new Map<AnyNode, { isShorthand: boolean }>();
  function visit(node: AnyNode, isTarget: boolean, isShorthand = false): void {
    if (node.type === 'Identifier' && !isTarget && names.has(node.name)) reads.set(node, { isShorthand });
    for (const [key, value] of Object.entries(node)) {
      const isComputed = Object(node).computed && (key === 'key' || key === 'property');
      const isAssigned = key === 'left' ? /^(Assignment|For)/.test(node.type) : node.type === 'UpdateExpression';
      // What a pattern holds is assigned to, but for its defaults and computed keys.
      const isInPattern =
        isTarget && /Pattern$|^(Property|RestElement|Parenthesized)/.test(node.type) && key !== 'right';
      const holdsTargets = !isComputed && (NAMING_KEYS.includes(key) || isAssigned || isInPattern);
      for (const child of [value].flat()) if (child?.type) visit(child, holdsTargets, Object(node).shorthand);
    }
  }
  if (names.size > 0) for (const statement of statements) visit(statement, false);
  return reads;
}
