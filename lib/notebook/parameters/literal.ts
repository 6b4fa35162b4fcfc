import { type AnyNode, parse } from 'acorn';

export type Item = number | string | boolean;
export type Value = Item | Item[];

/** The value that `code` spells, if it is a literal and nothing more. The code is read, and never run. */
export function readLiteral(code: string): Value | undefined {
  try {
    // As a module, where 010 is an error and not eight. A comment could hide the rest of what was typed.
    const comments: [] = [];
    const { body } = parse(`(${code}\n)`, { ecmaVersion: 'latest', sourceType: 'module', onComment: comments });
    const [statement] = body;
    if (body.length > 1 || statement.type !== 'ExpressionStatement') return undefined;
    const { expression } = statement;
    if (expression.type !== 'ArrayExpression') return comments.length === 0 ? itemOf(expression) : undefined;
    const items = expression.elements.map(itemOf);
    return items.every((item) => item !== undefined) ? items : undefined;
  } catch {
    return undefined;
  }
}

function itemOf(node: AnyNode | null): Item | undefined {
  if (node?.type === 'TemplateLiteral')
    return node.quasis.length === 1 ? String(node.quasis[0].value.cooked) : undefined;
  if (node?.type === 'UnaryExpression') {
    const size = node.operator === '-' && node.argument.type === 'Literal' && itemOf(node.argument);
    return typeof size === 'number' ? -size : undefined;
  }
  if (node?.type !== 'Literal') return undefined;
  const { value } = node;
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)
    ? (value as Item)
    : undefined;
}

/** Code for a value. Text of several lines keeps them, so that a pasted table can still be read. */
export function literalOf(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(onOneLine).join(', ')}]`;
  if (typeof value !== 'string' || !value.includes('\n')) return onOneLine(value);
  return `\`${escaped(value, /\\[nt"]/).replace(/`|\$\{/g, '\\$&')}\``;
}

function onOneLine(item: Item): string {
  return typeof item === 'string' ? `'${escaped(item, /\\"/).replaceAll("'", "\\'")}'` : String(item);
}

/** Text with JSON's escapes, but for the `needless` ones. */
function escaped(text: string, needless: RegExp): string {
  const plainer = (sequence: string): string => (needless.test(sequence) ? JSON.parse(`"${sequence}"`) : sequence);
  return JSON.stringify(text).slice(1, -1).replace(/\\./g, plainer);
}
