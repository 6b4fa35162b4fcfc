import type { SweepResult } from '../result.js';
import { byteOrderMarkFor, columnsOf, toCsv } from './csv.js';
import { type TableName, tidyByCell } from './tidy.js';

// A sweep's text comes a cell at a time, since the whole can be longer than a string may be.

/** Together, `JSON.stringify(result, null, 2)` and a newline. */
export function* jsonPieces(result: SweepResult): Generator<string> {
  const [before, after] = JSON.stringify({ ...result, cells: [] }, null, 2).split('\n  "cells": [');
  yield `${before}\n  "cells": [`;
  for (const [index, cell] of result.cells.entries()) {
    yield `${index > 0 ? ',' : ''}${`\n${JSON.stringify(cell, null, 2)}`.replaceAll('\n', '\n    ')}`;
  }
  yield `\n  ${after}\n`;
}

export function* csvPieces(result: SweepResult, table: TableName): Generator<string> {
  const found = new Set<string>();
  for (const rows of tidyByCell(result, table)) for (const column of columnsOf(rows)) found.add(column);
  const columns = [...found];
  const usersText = [result.seed, ...result.cells.map(({ name }) => name)].join('');
  yield byteOrderMarkFor(usersText) + toCsv([], columns);
  for (const rows of tidyByCell(result, table)) yield toCsv(rows, columns, false);
}
