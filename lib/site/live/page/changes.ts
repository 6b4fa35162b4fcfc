/** How a reader's work differs from the notebook that they started with, and the link that carries what it can. */
import { isMarkedChanged } from '../../../notebook/parameters/original-run.js';
import {
  isParametersCell,
  isSameValue,
  parametersOf,
  type Values,
  withValues,
} from '../../../notebook/parameters/parameters.js';
import { readValues, typedForm } from '../../../notebook/parameters/typed.js';
import type { Cell, CodeCell } from '../../../notebook/running/ipynb-types.js';
import type { Work } from '../data.js';

export interface Changes {
  /** The parameters that differ, as they stand after a link's #. It is empty if it would open on other numbers. */
  link: string;
  /** Code or a file differs in more than the link can carry. */
  isCodeEdited: boolean;
  isTextEdited: boolean;
}

/** A link that changes nothing. Unlike the bare address, it does not bring back its receiver's own changes. */
export const NO_VALUES = 'as=published';

const sourcesOf = (cells: Cell[], isCode: boolean): string[] =>
  cells
    .filter(({ cell_type, source }) => (cell_type === 'code') === isCode && source.trim())
    .map(({ source }) => source);

/** The editor knows only one kind of line end, and would take the others for an edit. */
export function withPlainLineEnds<Given extends Work>(work: Given): Given {
  const plain = (text: string): string => text.replace(/\r\n?/g, '\n');
  const cells = work.notebook.cells.map((cell) => ({ ...cell, source: plain(cell.source) }));
  const files = Object.fromEntries(Object.entries(work.files).map(([path, text]) => [path, plain(text)]));
  return { ...work, notebook: { ...work.notebook, cells }, files };
}

/** The first line that the original lacks, by which a reader can tell two drafts apart. */
export function firstNewLine(work: Work, original: Work): string | undefined {
  const linesOf = ({ notebook, files }: Work): string[] =>
    [...notebook.cells.map(({ source }) => source), ...Object.values(files)].flatMap((text) => text.split('\n'));
  const known = new Set(linesOf(original));
  return linesOf(work).find((line) => line.trim() && !known.has(line));
}

/** Equal for two works that a reader could not tell apart without running them. */
export function signatureOf({ notebook, files }: Work): string {
  return JSON.stringify([notebook.cells.map(({ cell_type, source }) => [cell_type, source]), files]);
}

export function changesIn(work: Work, original: Work): Changes {
  const [cells, originalCells] = [work.notebook.cells, original.notebook.cells];
  const [present, published] = [parametersOf(cells), parametersOf(originalCells)];
  const pairs = published.flatMap((parameter) => {
    const value = present.find(({ name }) => name === parameter.name)?.value ?? parameter.value;
    return isSameValue(value, parameter.value) ? [] : [[parameter.name, typedForm(parameter, value)]];
  });
  const link = String(new URLSearchParams(pairs));
  const isTextEdited = !isSameValue(sourcesOf(cells, false), sourcesOf(originalCells, false));
  try {
    // What the link would open, with each value spelt as the reader has it.
    const values = valuesIn(link, original);
    for (const { name, value } of published) if (!values.has(name)) values.set(name, value);
    const opened = originalCells.map((cell) =>
      isParametersCell(cell) ? { ...cell, source: withValues(cell.source, values, present) } : cell,
    );
    const isCarried = isSameValue([sourcesOf(opened, true), original.files], [sourcesOf(cells, true), work.files]);
    if (isCarried) return { link, isCodeEdited: false, isTextEdited };
  } catch {
    // A value has been given another kind in the code.
  }
  return { link: '', isCodeEdited: true, isTextEdited };
}

export function valuesIn(link: string, { notebook }: Work): Values {
  return readValues(link === NO_VALUES ? [] : [...new URLSearchParams(link)], parametersOf(notebook.cells));
}

/** Whether prose about the original run may be wrong now. Cells that are added at the end change nothing above them. */
export function departsFrom(work: Work, original: Work): boolean {
  const code = sourcesOf(original.notebook.cells, true);
  const start = sourcesOf(work.notebook.cells, true).slice(0, code.length);
  return isMarkedChanged(original.notebook) || !isSameValue([start, work.files], [code, original.files]);
}

/** The work with the original's outputs, so that the page keeps its shape, and the first code cell at which they are old. */
export function withOutputsOf(original: Work, work: Work): { work: Work; changedFrom: number } {
  const isCode = (cell: Cell): cell is CodeCell => cell.cell_type === 'code';
  const twins = original.notebook.cells.filter(isCode).filter(({ source }) => source.trim());
  const codeCells = work.notebook.cells.filter(isCode);
  const unmatched = isSameValue(work.files, original.files) ? [...twins] : [];
  const changed = codeCells.findIndex(({ source }) => source.trim() && source !== unmatched.shift()?.source);
  const cells = work.notebook.cells.map((cell) => {
    const place = isCode(cell) ? twins.findIndex(({ source }) => source === cell.source) : -1;
    if (place < 0) return cell;
    const [{ outputs, execution_count }] = twins.splice(place, 1);
    return { ...cell, outputs, execution_count };
  });
  return { work: { ...work, notebook: { ...work.notebook, cells } }, changedFrom: changed < 0 ? Infinity : changed };
}
