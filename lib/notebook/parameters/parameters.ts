/** A notebook's parameters: the lines `const name = LITERAL; // what it means` of the cell tagged `parameters`. */
import { parser } from '@lezer/javascript';
import type { Cell } from '../running/ipynb-types.js';
import { literalOf, readLiteral, type Value } from './literal.js';

export interface Parameter {
  name: string;
  value: Value;
  /** The comment at the end of its line, or else empty. */
  meaning: string;
  /** Its type annotation, or else empty. */
  type: string;
  /** Its literal as written, which starts at this offset of the cell. */
  code: string;
  start: number;
}

export type Values = Map<string, Value>;

const typescript = parser.configure({ dialect: 'ts' });
const ONE_CONSTANT = /^const VariableDefinition (TypeAnnotation )?Equals \w+( ;)?$/;

export function isParametersCell({ cell_type, metadata }: Pick<Cell, 'cell_type' | 'metadata'>): boolean {
  return cell_type === 'code' && (metadata.tags ?? []).includes('parameters');
}

/** The parser reads on past a mistake, so a line that is being typed takes no other line's control away. */
export function parametersIn(source: string): Parameter[] {
  const statements = typescript.parse(source).topNode.getChildren('VariableDeclaration');
  return statements.flatMap((statement) => {
    const parts = [];
    for (let part = statement.firstChild; part; part = part.nextSibling) parts.push(part);
    if (!ONE_CONSTANT.test(parts.map(({ name }) => name).join(' '))) return [];
    const texts = parts.map(({ from, to }) => source.slice(from, to));
    const place = texts.indexOf('=') + 1;
    const value = readLiteral(texts[place]);
    if (value === undefined) return [];
    const meaning = /^[ \t]*\/\/(.*)/.exec(source.slice(statement.to))?.[1].trim() ?? '';
    const type = place === 4 ? texts[2].slice(1).trim() : '';
    return { name: texts[1], value, meaning, type, code: texts[place], start: parts[place].from };
  });
}

export function parametersOf(cells: Cell[]): Parameter[] {
  return cells.filter(isParametersCell).flatMap(({ source }) => parametersIn(source));
}

export function isSameValue(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The cell with other values. A value that one of `known` has too is spelt as it is there, such as 100_000. */
export function withValues(source: string, values: Values, known: Parameter[] = []): string {
  return parametersIn(source).reduceRight((changed, parameter) => {
    const value = values.get(parameter.name);
    if (value === undefined) return changed;
    const same = [...known, parameter].find((one) => one.name === parameter.name && isSameValue(one.value, value));
    const { start, code } = parameter;
    return changed.slice(0, start) + (same?.code ?? literalOf(value)) + changed.slice(start + code.length);
  }, source);
}
