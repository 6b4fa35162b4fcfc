import { capitalised } from '../../../input/text.js';
import type { Cell, Notebook } from '../../../notebook/running/ipynb-types.js';
import { textCellHtml } from '../../cell-html.js';
import { type LocalFiles, surroundingsOf } from '../../content/surroundings.js';
import { button, element } from '../../forms/dom.js';
import { withHeadingLinks } from '../../headings.js';
import { cellsHtml, macrosIn } from '../../notebook-html.js';
import { hasInputRemoved, withRemovedInputFolded } from '../../visibility.js';
import { type LiveData, recordedFiles, type Work } from '../data.js';
import type { Files } from '../file-paths.js';
import { type CellAction, type CellTools, createCellTools } from './cell-tools.js';
import { type CodeActions, LiveCode } from './code-cell.js';
import { refreshContents } from './contents.js';
import { fileViews } from './files-view.js';
import { typesetLater } from './maths.js';
import { clearFigures } from './output-area.js';
import { randomId } from './random-id.js';
import type { RunnableCell } from './results.js';
import type { Sheet } from './runner.js';
import { LiveText } from './text-cell.js';

type LiveCell = LiveCode | LiveText;

/** The notebook on the page. The order of its cells is that of their frames. */
export class NotebookView implements Sheet {
  private readonly parts = new WeakMap<Element, { cell: LiveCell; tools?: CellTools }>();
  private readonly fileHolder = element('div', { class: 'files' });
  private readonly local: LocalFiles;
  private shown: Work;
  private cells: LiveCell[] = [];

  /** `root` already holds the cells of `data`. */
  constructor(
    private readonly root: HTMLElement,
    private readonly data: LiveData,
    private readonly actions: CodeActions & { runAll(): void },
  ) {
    this.local = recordedFiles(data.addresses);
    this.shown = data;
    const add = (words: string, type: 'code' | 'markdown'): HTMLElement => button(words, () => this.add(type));
    root.before(this.fileHolder);
    // For a notebook whose cells have all been deleted.
    root.after(element('div', { class: 'cell-tools first' }, add('Add code', 'code'), add('Add text', 'markdown')));
    this.adopt(data);
  }

  show(work: Work): void {
    const isCodeOpen = document.querySelector<HTMLInputElement>('.tools #show-code')?.checked ?? true;
    clearFigures(this.root);
    this.root.innerHTML = withHeadingLinks(this.html(work.notebook, !isCodeOpen), false);
    this.adopt(work);
    if (this.root.closest('.editing')) this.unfold();
    refreshContents(this.root);
  }

  /** Opens the code, and does away with folded sections, which a cell could not move into or out of. */
  unfold(): void {
    for (const fold of this.root.querySelectorAll<HTMLDetailsElement>('.cell > details.code')) fold.open = true;
    const frames = this.cells.map(({ frame }) => frame);
    if (frames.some(({ parentNode }) => parentNode !== this.root)) this.root.replaceChildren(...frames);
  }

  /** The notebook as it stands. Only the cells in `current` keep their outputs. */
  work(current = new Set<RunnableCell>()): Work {
    const cells = this.cells.map((cell) => (cell instanceof LiveCode ? cell.asCell(current.has(cell)) : cell.asCell()));
    return { fileName: this.shown.fileName, notebook: { ...this.shown.notebook, cells }, files: { ...this.files() } };
  }

  codeCells(): LiveCode[] {
    return this.cells.filter((cell) => cell instanceof LiveCode);
  }

  files(): Files {
    return this.shown.files;
  }

  /** Says, or stops saying, that the prose about results describes the original run. */
  markProse(isChanged: boolean): void {
    for (const note of this.root.querySelectorAll<HTMLElement>('[data-cell] > .original-run')) note.hidden = !isChanged;
  }

  private frames(): HTMLElement[] {
    return [...this.root.querySelectorAll<HTMLElement>('[data-cell]')];
  }

  private html(notebook: Notebook, foldsCode: boolean): string {
    const cells = this.data.opensFiles ? notebook.cells.map(withRemovedInputFolded) : notebook.cells;
    return cellsHtml({ ...notebook, cells }, { local: this.local, foldsCode, isLive: true });
  }

  private adopt(work: Work): void {
    this.shown = { ...work, files: { ...work.files } };
    for (const [index, frame] of this.frames().entries()) this.enliven(work.notebook.cells[index], frame);
    this.fileHolder.replaceChildren(
      ...fileViews(this.files(), { change: this.actions.changed, run: this.actions.runAll }),
    );
    this.renumber();
    void typesetLater(this.root, this.data.macros);
  }

  private enliven(saved: Cell, frame: HTMLElement): LiveCell {
    const isConcealed = hasInputRemoved(saved) && !this.data.opensFiles;
    const cell =
      saved.cell_type === 'code'
        ? new LiveCode(saved, frame, isConcealed, this.actions)
        : new LiveText(saved, frame, {
            changed: this.actions.changed,
            draw: (text, holder) => {
              const attachments = 'attachments' in text ? text.attachments : {};
              holder.innerHTML = textCellHtml(text, surroundingsOf(this.local, attachments));
              void typesetLater(holder, [...this.data.macros, ...macrosIn(this.work().notebook.cells)]);
              refreshContents(this.root);
            },
          });
    const own = cell instanceof LiveText ? [cell.editButton] : [];
    const tools = isConcealed ? undefined : createCellTools(own, (action) => this.act(action, cell));
    if (tools) frame.append(tools.element);
    this.parts.set(frame, { cell, tools });
    return cell;
  }

  private act(action: CellAction, { frame, name }: LiveCell): void {
    if (action === 'code' || action === 'markdown') {
      this.add(action, frame);
      return;
    }
    if (action === 'delete') this.delete(frame, name);
    else {
      const frames = this.frames().filter((one) => this.parts.get(one)?.tools);
      const neighbour = frames[frames.indexOf(frame) + (action === 'up' ? -1 : 1)];
      const top = frame.getBoundingClientRect().top;
      // The neighbour is the one to move, so that the pressed button keeps the focus, and stays under the finger.
      if (neighbour) frame[action === 'up' ? 'after' : 'before'](neighbour);
      scrollBy(0, frame.getBoundingClientRect().top - top);
    }
    this.rearranged();
  }

  private add(type: 'code' | 'markdown', after?: HTMLElement): void {
    const { notebook } = this.shown;
    // Ids came with version 4.5 of the format, and the earlier ones forbid them.
    const empty = { ...(Number(notebook.nbformat_minor) >= 5 && { id: randomId() }), source: '', metadata: {} };
    const saved: Cell =
      type === 'code'
        ? { ...empty, cell_type: type, execution_count: null, outputs: [] }
        : { ...empty, cell_type: type };
    const holder = element('div');
    holder.innerHTML = this.html({ ...notebook, cells: [saved] }, false);
    const frame = holder.firstElementChild as HTMLElement;
    if (after) after.after(frame);
    else this.root.append(frame);
    const cell = this.enliven(saved, frame);
    this.rearranged();
    cell.edit();
  }

  private delete(frame: HTMLElement, name: string): void {
    const undo = button(
      'Undo',
      () => {
        gap.replaceWith(frame);
        this.rearranged();
        frame.querySelector<HTMLElement>('.cell-tools > :last-child')?.focus();
      },
      'run',
    );
    const gap = element('p', { class: 'run-row aside' }, `${capitalised(name)} was deleted.`, undo);
    frame.replaceWith(gap);
    undo.focus();
  }

  private rearranged(): void {
    this.renumber();
    refreshContents(this.root);
    this.actions.changed();
  }

  private renumber(): void {
    this.cells = this.frames().flatMap((frame) => this.parts.get(frame)?.cell ?? []);
    const counts = { code: 0, text: 0 };
    for (const cell of this.cells) {
      cell.setNumber(++counts[cell instanceof LiveCode ? 'code' : 'text']);
      this.parts.get(cell.frame)?.tools?.setName(cell.name);
    }
  }
}
