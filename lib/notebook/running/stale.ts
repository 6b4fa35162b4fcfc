import { counted } from '../../input/text.js';
import { PLOTLY_MIME } from '../display/figure-html.js';
import type { NotebookFile } from './ipynb.js';
import { cellName } from './ipynb-facts.js';
import type { Cell, Output } from './ipynb-types.js';
import { tidyOutputs } from './outputs.js';

/** Numbers may differ in their last digits between versions of Node. */
const RELATIVE_TOLERANCE = 1e-9;
const ABSOLUTE_TOLERANCE = 1e-12;
const EXCERPT_LENGTH = 60;

/** One line for each cell whose saved text or figure data differs from what a fresh run gave. */
export function staleCells(saved: NotebookFile, fresh: NotebookFile): string[] {
  return saved.notebook.cells.flatMap((cell, index, cells) => {
    const found = difference(substance(cell), substance(fresh.notebook.cells[index]), 'outputs');
    return found ? [`${saved.path}, ${cellName(cells, cell)}: ${found}`] : [];
  });
}

/** For a run that differs from the saved outputs. A cell that has none, and never ran, has nothing to differ from. */
export function differenceWarning(saved: NotebookFile, fresh: NotebookFile): string | undefined {
  const { cells } = saved.notebook;
  const differing = cells.filter(
    (cell, index) =>
      cell.cell_type === 'code' &&
      (cell.execution_count !== null || cell.outputs.length > 0) &&
      difference(substance(cell), substance(fresh.notebook.cells[index]), ''),
  );
  if (differing.length === 0) return undefined;
  const others = differing.length > 1 ? ` and ${counted(differing.length - 1, 'other cell')}` : '';
  return `${saved.path}: this run differs from the saved outputs, in ${cellName(cells, differing[0])}${others}. The page shows this run, from top to bottom. --no-run shows what was saved.`;
}

/** Drawings are left out, because their bytes depend on the machine's fonts. */
function substance(cell: Cell): unknown[] {
  const withoutDrawings = (output: Output): unknown => {
    // A cell's number depends on how often the cells above it were run.
    if (output.output_type === 'execute_result') return output.data;
    if (output.output_type === 'error') return `${output.ename}: ${output.evalue}`;
    if (!('data' in output) || !(PLOTLY_MIME in output.data)) return output;
    return { figure: output.data[PLOTLY_MIME], alt: output.data['text/plain'] };
  };
  return cell.cell_type === 'code' ? tidyOutputs(cell.outputs).map(withoutDrawings) : [];
}

function difference(saved: unknown, fresh: unknown, place: string): string | undefined {
  if (saved === fresh) return undefined;
  if (typeof saved === 'number' && typeof fresh === 'number') {
    if (Math.abs(saved - fresh) <= ABSOLUTE_TOLERANCE + RELATIVE_TOLERANCE * Math.abs(fresh)) return undefined;
  } else if (saved && fresh && typeof saved === 'object' && typeof fresh === 'object') {
    for (const key of new Set([...Object.keys(saved), ...Object.keys(fresh)])) {
      const found = difference(Object(saved)[key], Object(fresh)[key], `${place}.${key}`);
      if (found) return found;
    }
    return undefined;
  }
  const [was, now] = [saved, fresh].map((value) => JSON.stringify(value) ?? 'nothing');
  let same = 0;
  while (same < was.length && was[same] === now[same]) same++;
  const from = Math.max(0, same - EXCERPT_LENGTH / 2);
  const excerpt = (text: string): string => text.slice(from, from + EXCERPT_LENGTH);
  return `${place} is saved as ${excerpt(was)} but is now ${excerpt(now)}`;
}
