import { counted, firstFew } from '../input/text.js';
import type { Column } from './layout/columns.js';
import type { ReadOptions } from './options.js';
import type { People } from './people.js';
import type { Table } from './table.js';

const ROLES = {
  by: 'in groups by',
  weights: 'weighted by',
  before: 'with earlier amounts from',
  rounds: 'with rounds from',
  clusters: 'in clusters by',
  strata: 'in strata by',
};
const MOST_NAMED = 6;

/** The first of the notes. */
export function whatWasRead({ values, grouped }: People, table: Table, { groups }: ReadOptions): string {
  const { across, chosen, columns, candidates, filters, header } = table;
  const count = counted(values.length, grouped ? ('brackets' in grouped ? 'bracket' : 'group') : 'amount');
  if (across) return `Read ${count} across line ${across}.`;
  const named = (some: Column[]): string => firstFew(some, MOST_NAMED, ({ name }) => name);
  const roles = Object.entries(ROLES).flatMap(([option, words]) => {
    const column = chosen[option as keyof typeof ROLES];
    return column ? [`, ${words} ${column.name}`] : [];
  });
  if (groups) roles.push(`, with a group for each ${groups.slice(0, -1)}`);
  const used = [...candidates, ...filters, ...Object.values(chosen), ...(grouped && table.names ? [table.names] : [])];
  const unused = columns.filter((column) => !used.includes(column));
  const others = unused.length > 0 ? `. Not used: ${named(unused)}` : '';
  return `Read ${count} from ${named(candidates)}${roles.join('')}${header ? '' : ', with no headings'}${others}.`;
}
