import { badValue } from '../input/validate.js';

export interface Group {
  name: string;
  /** Where its members stand among all the values. */
  rows: number[];
  values: number[];
  weights?: number[];
}

/** In order of first appearance. A weight of 0 drops its value. */
export function splitByGroup(
  values: ArrayLike<number>,
  names: ArrayLike<string | number>,
  weights?: ArrayLike<number>,
): Group[] {
  if (typeof names !== 'object' || names?.length !== values.length) {
    throw badValue('groups', `a list with one name for each of the ${values.length} values`, names);
  }
  const groups = new Map<string, Group>();
  for (let row = 0; row < values.length; row++) {
    if (typeof names[row] !== 'string' && !Number.isFinite(names[row])) {
      throw badValue(`groups[${row}]`, 'a name or a number', names[row]);
    }
    if (weights?.[row] === 0) continue;
    const name = String(names[row]);
    const group = groups.get(name) ?? { name, rows: [], values: [], ...(weights && { weights: [] }) };
    groups.set(name, group);
    group.rows.push(row);
    group.values.push(values[row]);
    if (weights) group.weights?.push(weights[row]);
  }
  return [...groups.values()];
}
