import { readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, resolve } from 'node:path';
import { parse } from 'acorn';
import { transform } from 'sucrase';
import { decodeText } from '../../files/decode.js';
import { InputError } from '../../input/input-error.js';
import { statementsOf } from '../../notebook/cells/syntax.js';
import { parametersOf } from '../../notebook/parameters/parameters.js';
import { choicesOf } from '../../notebook/parameters/typed.js';
import type { NotebookFile } from '../../notebook/running/ipynb.js';
import { cellName, isRunnable, languageOf, mayFail } from '../../notebook/running/ipynb-facts.js';
import { removedCodeFault } from '../visibility.js';
import { type Files, findFile } from './file-paths.js';
import { type Need, NeedsReader } from './outside-needs.js';

/** Sucrase would drop one without a word. */
const NAMESPACE = /^\s*(export\s+)?namespace\s+[\w.]+\s*\{/m;

/** The files that a notebook's live page must hold. It refuses a notebook that such a page could not run. */
export function localFiles({ path, notebook }: NotebookFile): Files {
  const { cells } = notebook;
  if (!isRunnable(notebook)) {
    const language = JSON.stringify(languageOf(notebook));
    throw new InputError(path, `${path} is written in ${language}, and a live page runs TypeScript.`);
  }
  const files = new Map<string, string>();
  const at = (file: string): string => resolve(dirname(path), file);
  const exists = (file: string): boolean => statSync(at(file), { throwIfNoEntry: false })?.isFile() ?? false;

  /** Takes in the files that are needed, and returns what stands in the way. */
  function faultsOf(needs: Need[], importer: string): string[] {
    return needs.flatMap((need) => {
      if ('fault' in need) return `${importer || 'it'} ${need.fault}`;
      if (isAbsolute(need.file)) return `it loads ${need.file}. Give that path from the notebook's folder`;
      const file = findFile(need.file, need.isImport ? importer : '', exists);
      if (file === undefined) return `${importer || 'it'} needs ${need.file}, and there is no such file`;
      if (files.has(file)) return [];
      // The page does not know its folder's name, so it would run two copies.
      const twin = [...files.keys()].find((known) => at(known) === at(file));
      if (twin) return `one file is imported both as ${twin} and as ${file}`;
      const needed = attempt(() => {
        const text = decodeText(readFileSync(at(file)));
        files.set(file, text);
        return file.endsWith('.json') ? [] : new NeedsReader(true).read(statementsOfFile(text));
      });
      return faultsOf(needed, file);
    });
  }

  const reader = new NeedsReader(false, new Map(parametersOf(cells).map((one) => [one.name, choicesOf(one)])));
  const faults = cells.flatMap((cell) => {
    if (cell.cell_type !== 'code') return [];
    const needs = attempt(() => reader.read(statementsOf(withoutTypes(cell.source))), mayFail(cell));
    const [fault] = faultsOf(needs, '');
    return fault ? `${path}, ${cellName(cells, cell)} cannot run in a browser: ${fault}.` : [];
  });
  const removed = removedCodeFault(notebook);
  if (removed) faults.unshift(`${path}, ${removed}`);
  if (faults.length > 0) throw new InputError(path, faults.join('\n'));
  return Object.fromEntries(files);
}

function attempt(read: () => Need[], mayBeFaulty = false): Need[] {
  try {
    return read();
  } catch (error) {
    return mayBeFaulty ? [] : [{ fault: `could not be read (${(error as Error).message})` }];
  }
}

function withoutTypes(source: string, keepUnusedImports = true): string {
  if (NAMESPACE.test(source)) throw new Error('a namespace works only in Jupyter');
  return transform(source, { transforms: ['typescript'], disableESTransforms: true, keepUnusedImports }).code;
}

/** A page runs a file as a plain function, so `await` must stand inside one of the file's own. */
function statementsOfFile(text: string): ReturnType<typeof statementsOf> {
  const options = { ecmaVersion: 'latest', allowImportExportEverywhere: true } as const;
  return parse(withoutTypes(text, false), options).body;
}
