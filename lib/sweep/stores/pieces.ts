import { columnsOf, csvHeader, toCsv } from '../../files/csv.js';
import { checkFitsJson } from '../planning/size.js';
import type { AnySweep } from '../result.js';
import { tidyByCell } from './tidy.js';

// A sweep's text comes a cell at a time, since the whole can be longer than a string may be.

/** Together, `JSON.stringify(result, null, 2)` and a newline. */
export function* jsonPieces(result: AnySweep): Generator<string> {
  const [before, after] = JSON.stringify({ ...result, cells: [] }, null, 2).split('\n  "cells": [');
  yield `${before}\n  "cells": [`;
  let length = before.length + after.length;
  for (const [index, cell] of result.cells.entries()) {
    const piece = `${index > 0 ? ',' : ''}${`\n${JSON.stringify(cell, null, 2)}`.replaceAll('\n', '\n    ')}`;
    length += piece.length;
    checkFitsJson(length);
    yield piece;
  }
  yield `\n  ${after}\n`;
}

export function* csvPieces(result: AnySweep, table: string): Generator<string> {
  const found = new Set<string>();
  for (const rows of tidyByCell(result, table)) for (const column of columnsOf(rows)) found.add(column);
  const columns = [...found];
  yield csvHeader(
    columns,
    result.seed,
    result.cells.map(({ name, spec }) => [name, spec]),
  );
  for (const rows of tidyByCell(result, table)) yield toCsv(rows, columns, false);
}
