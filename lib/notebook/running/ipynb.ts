/** Reading and writing Jupyter's notebook format, version 4. Fields that we do not use are kept as they are. */
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { InputError } from '../../input/input-error.js';
import type { MimeBundle } from '../display/display.js';

export type Output =
  | { output_type: 'stream'; name: string; text: string }
  | { output_type: 'display_data' | 'execute_result'; data: MimeBundle; metadata: Record<string, unknown> }
  | { output_type: 'error'; ename: string; evalue: string };

interface CellBase {
  source: string;
  metadata: { tags?: string[] };
}
export type CodeCell = CellBase & { cell_type: 'code'; execution_count: number | null; outputs: Output[] };
export type TextCell = CellBase & { cell_type: 'markdown' | 'raw'; attachments?: Record<string, MimeBundle> };
export type Cell = CodeCell | TextCell;

export interface Notebook {
  nbformat: 4;
  metadata: { kernelspec?: { language?: string }; language_info?: { name?: string } };
  cells: Cell[];
}

/** A notebook, and the path that it was read from. */
export interface NotebookFile {
  path: string;
  notebook: Notebook;
}

const isJson = (mimeType: string): boolean => /[/+]json$/.test(mimeType);

/** Long text is stored whole or as a list of lines. */
const text = v.pipe(
  v.union([v.string(), v.array(v.string())]),
  v.transform((value) => [value].flat().join('')),
);
const bundle = v.pipe(
  v.record(v.string(), v.unknown()),
  v.transform((data) => mapText(data, (value) => [value].flat().join(''))),
);
const output = v.variant('output_type', [
  v.looseObject({ output_type: v.literal('stream'), name: v.string(), text }),
  v.looseObject({
    output_type: v.picklist(['display_data', 'execute_result']),
    data: bundle,
    metadata: v.optional(v.looseObject({}), {}),
  }),
  v.looseObject({ output_type: v.literal('error'), ename: v.string(), evalue: v.string() }),
]);
const cellBase = { source: text, metadata: v.optional(v.looseObject({ tags: v.optional(v.array(v.string())) }), {}) };
const cell = v.variant('cell_type', [
  v.looseObject({
    ...cellBase,
    cell_type: v.literal('code'),
    execution_count: v.optional(v.nullable(v.number()), null),
    outputs: v.optional(v.array(output), []),
  }),
  v.looseObject({
    ...cellBase,
    cell_type: v.picklist(['markdown', 'raw']),
    attachments: v.optional(v.record(v.string(), bundle)),
  }),
]);
const metadata = v.looseObject({
  kernelspec: v.optional(v.looseObject({ language: v.optional(v.string()) })),
  language_info: v.optional(v.looseObject({ name: v.optional(v.string()) })),
});
const schema = v.looseObject({ nbformat: v.literal(4), metadata: v.optional(metadata, {}), cells: v.array(cell) });

export function readNotebook(path: string): NotebookFile {
  const parsed = v.safeParse(schema, readJson(path), { abortEarly: true });
  if (parsed.success) return { path, notebook: parsed.output };
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue) ?? 'its content';
  const got = typeof issue.input === 'string' ? JSON.stringify(issue.input.slice(0, 40)) : issue.received;
  const expected = issue.expected?.replace(/[()]/g, '').replaceAll('|', 'or');
  const fault = issue.input === undefined ? 'is missing' : `should be ${expected}, got ${got}`;
  throw new InputError(path, `${path} is not a Jupyter notebook of format 4: ${field} ${fault}.`);
}

function readJson(path: string): unknown {
  try {
    const bytes = readFileSync(path);
    // Windows tools write a byte order mark, and some write UTF-16.
    const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
    return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const faults: Record<string, string> = {
      ENOENT: 'does not exist',
      EISDIR: 'is a folder: name the .ipynb files in it',
      ERR_ENCODING_INVALID_ENCODED_DATA: 'is not a Jupyter notebook: it is not UTF-8 text',
    };
    // The rest of the parser's message quotes the file, which may hold anything.
    const where = message.match(/ at position \d+/)?.[0] ?? '';
    const notJson = `is not a Jupyter notebook: it is not valid JSON${where}`;
    const fault = code ? (faults[code] ?? `cannot be read (${message})`) : notJson;
    throw new InputError(path, `${path} ${fault}.`);
  }
}

/** The notebook as Jupyter itself would save it, so that a later save there changes few lines. */
export function notebookJson(notebook: Notebook): string {
  const cells = notebook.cells.map((cell) => ({
    ...cell,
    source: lines(cell.source),
    ...(cell.cell_type === 'code' && { outputs: cell.outputs.map(withLines) }),
  }));
  return `${JSON.stringify({ ...notebook, cells }, sortKeys, 1)}\n`;
}

export function languageOf({ metadata }: Notebook): string {
  return (metadata.kernelspec?.language ?? metadata.language_info?.name ?? 'typescript').toLowerCase();
}

function withLines(output: Output): unknown {
  if (output.output_type === 'stream') return { ...output, text: lines(output.text) };
  return 'data' in output ? { ...output, data: mapText(output.data, (value) => lines(String(value))) } : output;
}

function lines(whole: string): string[] {
  return whole.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function mapText(data: MimeBundle, change: (value: unknown) => unknown): MimeBundle {
  return Object.fromEntries(Object.entries(data).map(([type, value]) => [type, isJson(type) ? value : change(value)]));
}

function sortKeys(_key: string, value: unknown): unknown {
  if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
