import { format, inspect } from 'node-inspect-extracted';
import { tableText } from '../../../notebook/display/table.js';

/** Has the console write what Node's would, through `print`. */
export function captureConsole(print: (name: 'stdout' | 'stderr', text: string) => void): void {
  const log = (...values: unknown[]): void => print('stdout', `${format(...values)}\n`);
  const error = (...values: unknown[]): void => print('stderr', `${format(...values)}\n`);
  const starts = new Map<string, number>();
  Object.assign(console, {
    log,
    info: log,
    debug: log,
    error,
    warn: error,
    dir: (value: unknown, options?: object) => log('%s', inspect(value, options)),
    table: (rows: unknown, keys?: string[]) => log(rows instanceof Object ? gridOf(rows, keys) : rows),
    time: (label = 'default') => starts.set(label, performance.now()),
    timeEnd: (label = 'default') => log('%s: %dms', label, Math.round(performance.now() - Number(starts.get(label)))),
  });
}

function gridOf(data: object, chosen?: string[]): string {
  const rows = Object.entries(data).map(([index, row]) => ({
    '(index)': index,
    ...(row instanceof Object ? row : { Values: row }),
  }));
  const keys = new Set(['(index)', ...(chosen ?? rows.flatMap(Object.keys))]);
  return tableText({
    columns: [...keys].map((label) => ({ label, align: 'right' })),
    rows: rows.map((row) => [...keys].map((key) => (key in row ? format(row[key]) : ''))),
  });
}
