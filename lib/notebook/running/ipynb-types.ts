import type { MimeBundle } from '../display/display.js';

/** An output or a cell that is damaged, or of a later version. A page names it, and saving writes `original` back. */
interface Unknown {
  description: string;
  original: unknown;
}

export type Output =
  | { output_type: 'stream'; name: string; text: string }
  | {
      output_type: 'display_data' | 'execute_result';
      data: MimeBundle;
      metadata: Record<string, unknown>;
      execution_count?: unknown;
    }
  | { output_type: 'error'; ename: string; evalue: string; traceback?: string[] }
  | ({ output_type: 'unknown' } & Unknown);

interface CellBase {
  id?: string;
  source: string;
  metadata: { tags?: string[]; [key: string]: unknown };
}
export type CodeCell = CellBase & { cell_type: 'code'; execution_count: number | null; outputs: Output[] };
export type TextCell = CellBase & { cell_type: 'markdown' | 'raw'; attachments?: Record<string, MimeBundle> };
export type Cell = CodeCell | TextCell | (CellBase & { cell_type: 'unknown' } & Unknown);

export interface Notebook {
  nbformat: 4;
  nbformat_minor?: unknown;
  metadata: { kernelspec?: { language?: string }; language_info?: { name?: string }; [key: string]: unknown };
  cells: Cell[];
}
