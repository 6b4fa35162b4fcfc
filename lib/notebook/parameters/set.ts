/** `monopoly render --set`. */
import { InputError } from '../../input/input-error.js';
import type { NotebookFile } from '../running/ipynb.js';
import { markedChanged } from './original-run.js';
import { isParametersCell, parametersIn, parametersOf, type Values, withValues } from './parameters.js';
import { readValues } from './typed.js';

export type Setting = [name: string, text: string];

/** The notebook with other values: as its page is to show it, and as the kernel is to run it. */
export function withSettings(file: NotebookFile, settings: Setting[]): { shown: NotebookFile; run: NotebookFile } {
  const values = valuesFor(file, settings);
  const sources = file.notebook.cells.map((cell) =>
    isParametersCell(cell) ? withValues(cell.source, values) : cell.source,
  );
  const before = sourcesOf(file);
  if (sources.every((source, index) => source === before[index])) return { shown: file, run: file };
  const marked = { ...file, notebook: markedChanged(file.notebook) };
  const wider = sources.map((source, index) =>
    source === before[index] ? source : withBothTypes(source, before[index]),
  );
  return { shown: withSources(marked, sources), run: withSources(marked, wider) };
}

/** What was `run`, under the code that is to be `shown`. */
export function withCodeOf(shown: NotebookFile, run: NotebookFile): NotebookFile {
  return withSources(run, sourcesOf(shown));
}

function valuesFor({ path, notebook }: NotebookFile, settings: Setting[]): Values {
  try {
    return readValues(settings, parametersOf(notebook.cells));
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.field, `${path}, --set: ${error.message}`) : error;
  }
}

function sourcesOf({ notebook }: NotebookFile): string[] {
  return notebook.cells.map(({ source }) => source);
}

function withSources({ path, notebook }: NotebookFile, sources: string[]): NotebookFile {
  return {
    path,
    notebook: { ...notebook, cells: notebook.cells.map((cell, index) => ({ ...cell, source: sources[index] })) },
  };
}

/**
 * A changed cell as the kernel should run it. After `const rule = 'flat'`, TypeScript lets `rule === 'flat'` pass, but not
 * once the value is 'steep'. So the type is made to hold both.
 */
function withBothTypes(source: string, before: string): string {
  const old = parametersIn(before);
  return parametersIn(source).reduceRight((wider, { value, code, start }, index) => {
    if (Array.isArray(value) || code === old[index].code) return wider;
    return `${wider.slice(0, start)}true ? ${code} : ${old[index].code}${wider.slice(start + code.length)}`;
  }, source);
}
