import * as v from 'valibot';
import { badValue, field, flagField } from '../../input/validate.js';
import { checked, LABEL_FIELDS, type LabelOptions, TEXT_FIELD } from '../drawing/options.js';
import { tiles } from '../drawing/tiles.js';
import type { Figure } from '../figure.js';
import { pointOf, type Value, warningsIn } from '../reading/estimate.js';
import { isList } from '../reading/numbers.js';
import { describeWidest } from '../reading/spread.js';
import { formatTyped } from '../wording/format.js';

/** A list of rows, which are drawn from the top down. */
export type Matrix = readonly ArrayLike<Value>[];

export interface MatrixOptions extends LabelOptions {
  /** A name for each row. The default is 1, 2, 3 and so on. */
  rows?: readonly (string | number)[];
  columns?: readonly (string | number)[];
  /** What the values are, with their unit. */
  label?: string;
  /** Shows the values as percentages. */
  percent?: boolean;
}

const names = field(v.array(v.union([v.string(), v.number()])), 'a list of names or numbers');
const FIELDS = { ...LABEL_FIELDS, rows: names, columns: names, label: TEXT_FIELD, percent: flagField() };

export function isMatrix(data: unknown): data is Matrix {
  return Array.isArray(data) && isList(data[0]);
}

export function matrixChart(matrix: Matrix, options: MatrixOptions): Figure {
  const settings = checked(FIELDS, options, 'heatmapChart');
  const { label = 'Value', percent = false, xLabel = '', yLabel = '' } = settings;
  const width = Math.max(1, matrix[0].length);
  const rows = levelsOf(settings, 'rows', matrix.length);
  const columns = levelsOf(settings, 'columns', width);
  const grid = matrix.map((values, row) => {
    if (!isList(values) || values.length !== width) throw badValue(`matrix[${row}]`, `a list of ${width}`, values);
    return Array.from(values, (value, column) => ({
      ...pointOf(value, `matrix[${row}][${column}]`),
      name: `${yLabel || 'Row'} ${rows[row]}, ${xLabel || 'column'} ${columns[column]}`,
    }));
  });
  return tiles(grid.reverse(), {
    title: label,
    ...settings,
    label,
    percent,
    x: { label: xLabel, levels: columns },
    y: { label: yLabel, levels: rows.reverse() },
    notes: [describeWidest(grid.flat(), percent), ...warningsIn(matrix.flatMap((row) => Array.from(row)))],
  });
}

function levelsOf(options: MatrixOptions, key: 'rows' | 'columns', count: number): string[] {
  const given = options[key] ?? Array.from({ length: count }, (_, index) => index + 1);
  if (given.length !== count) throw badValue(key, `a list of ${count} names, one for each of the ${key}`, given);
  return given.map((level) => (typeof level === 'number' ? formatTyped(level) : level));
}
