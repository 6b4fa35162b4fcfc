import type { CodeCell, Output } from '../../../notebook/running/ipynb-types.js';
import { element } from '../../forms/dom.js';
import { isOutputRemoved } from '../../visibility.js';
import { createEditor, type Editor } from './editor.js';
import { OutputArea } from './output-area.js';

export interface CellActions {
  run(cell: LiveCell): void;
  changed(): void;
}

/** One code cell of the page, with its editor, its button and its outputs. */
export class LiveCell {
  readonly name: string;
  /** The code that the outputs came from. */
  shownSource: string;
  count: number | null = null;
  private readonly editor?: Editor;
  private readonly area: OutputArea;
  private readonly bar = element('progress', { max: '100', hidden: '' });
  private readonly note = element('span', { class: 'aside' });

  /** `number` counts the code cells from 1. A cell whose code its author removed still runs, but has no editor. */
  constructor(
    readonly saved: CodeCell,
    number: number,
    private readonly frame: HTMLElement,
    actions: CellActions,
  ) {
    this.name = `cell ${number}`;
    this.shownSource = saved.source;
    this.area = new OutputArea(frame.querySelector('.cell-outputs') ?? frame);
    const input = frame.querySelector('.cell-input');
    if (!input) return;
    const run = (): void => actions.run(this);
    this.editor = createEditor(saved.source, `Code of ${this.name}`, { change: actions.changed, run });
    const button = element('button', { type: 'button', class: 'run' }, `Run ${this.name}`);
    button.addEventListener('click', run);
    input.replaceChildren(this.editor.element, element('div', { class: 'run-row' }, button, this.bar, this.note));
    frame.querySelector('details.code')?.setAttribute('open', '');
  }

  get source(): string {
    return this.editor?.text() ?? this.saved.source;
  }

  get outputs(): Output[] {
    return this.area.outputs;
  }

  begin(source: string): void {
    this.shownSource = source;
    this.area.begin();
  }

  add(output: Output): void {
    if (output.output_type === 'error' || !isOutputRemoved(this.saved, output)) this.area.add(output);
  }

  end(count: number): void {
    this.count = count;
    this.area.end();
  }

  /** `isStale` fades the outputs, since they do not come from the code that the page shows. */
  describe(note: string, isStale: boolean): void {
    // A sweep's line starts with a bar of characters, which is too wide for a phone.
    const [, percent, words = note] = /^[█░]+ (\d+)% +(.*)/.exec(note) ?? [];
    Object.assign(this.bar, { hidden: !percent, value: Number(percent ?? 0) });
    if (this.note.textContent !== words) this.note.textContent = words;
    this.frame.classList.toggle('stale', isStale);
  }

  revealError(): void {
    this.frame.querySelector('.cell-outputs > :last-child')?.scrollIntoView({ block: 'nearest' });
  }

  reset(): void {
    this.shownSource = this.saved.source;
    this.count = null;
    if (this.source !== this.saved.source) this.editor?.replace(this.saved.source);
    this.area.restore();
  }
}
