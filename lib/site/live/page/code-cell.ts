import { isParametersCell, type Parameter } from '../../../notebook/parameters/parameters.js';
import { mayFail } from '../../../notebook/running/ipynb-facts.js';
import type { CodeCell, Output } from '../../../notebook/running/ipynb-types.js';
import { button, element } from '../../forms/dom.js';
import { isOutputRemoved } from '../../visibility.js';
import { createEditor, type Editor } from './editor.js';
import { OutputArea } from './output-area.js';
import { ParametersForm } from './parameters-form.js';
import type { RunnableCell } from './results.js';

export interface CodeActions {
  run(cell: LiveCode): void;
  submit(form: ParametersForm): void;
  changed(): void;
  /** As they were published. */
  parameters(): Parameter[];
}

/** One code cell of the page, with its editor, its button and its outputs. */
export class LiveCode implements RunnableCell {
  name = '';
  source: string;
  count: number | null;
  readonly mayFail: boolean;
  readonly form?: ParametersForm;
  private readonly editor?: Editor;
  private readonly area: OutputArea;
  private readonly runButton: HTMLElement;
  private readonly bar = element('progress', { max: '100', hidden: '' });
  private readonly note = element('span', { class: 'aside' });

  /** A cell that `isConcealed` by its author still runs, but has no editor. */
  constructor(
    private readonly saved: CodeCell,
    readonly frame: HTMLElement,
    isConcealed: boolean,
    actions: CodeActions,
  ) {
    [this.source, this.count, this.mayFail] = [saved.source, saved.execution_count, mayFail(saved)];
    const part = (name: string): HTMLElement | null => frame.querySelector(`.${name}:not(.cell-outputs *)`);
    const outputs = part('cell-outputs') ?? frame.appendChild(element('div', { class: 'cell-outputs' }));
    this.area = new OutputArea(outputs, saved.outputs);
    const run = (): void => actions.run(this);
    this.runButton = button('', run, 'run');
    if (isConcealed) return;

    const change = (source: string): void => {
      this.source = source;
      this.form?.show(source);
      actions.changed();
    };
    const editor = createEditor(saved.source, 'code', { change, run });
    this.editor = editor;
    // An empty cell has no place for its code yet.
    const input = part('cell-input') ?? element('div', { class: 'cell-input' });
    if (!input.parentNode) outputs.before(input);
    input.replaceChildren(editor.element, element('div', { class: 'run-row' }, this.runButton, this.bar, this.note));
    if (!isParametersCell(saved)) return;
    this.form = new ParametersForm(part('parameters') as HTMLFormElement, saved.source, {
      ...actions,
      write: editor.replace,
    });
  }

  get outputs(): Output[] {
    return this.area.outputs;
  }

  asCell(hasOutputs: boolean): CodeCell {
    const [outputs, execution_count] = hasOutputs ? [this.outputs, this.count] : [[], null];
    return { ...this.saved, source: this.source, outputs, execution_count };
  }

  /** Among the code cells, from 1. */
  setNumber(number: number): void {
    this.name = `cell ${number}`;
    this.runButton.textContent = `Run ${this.name}`;
    this.editor?.label(`Code of ${this.name}`);
  }

  edit(): void {
    this.editor?.focus();
  }

  write(source: string): void {
    if (source !== this.source) this.editor?.replace(source);
  }

  begin(): void {
    this.area.begin();
  }

  add(output: Output): void {
    if (output.output_type === 'error' || !isOutputRemoved(this.saved, output)) this.area.add(output);
  }

  end(count: number): void {
    this.count = count;
    this.area.end();
  }

  describe(note: string, isOutdated: boolean): void {
    // A sweep's line starts with a bar of characters, which is too wide for a phone.
    const [, percent, words = note] = /^[█░]+ (\d+)% +(.*)/.exec(note) ?? [];
    Object.assign(this.bar, { hidden: !percent, value: Number(percent ?? 0) });
    if (this.note.textContent !== words) this.note.textContent = words;
    this.frame.classList.toggle('stale', isOutdated);
  }

  revealError(): void {
    const error = this.frame.querySelector('.cell-outputs > :last-child');
    for (const fold of this.frame.querySelectorAll('details')) fold.open ||= fold.contains(error);
    error?.scrollIntoView({ block: 'nearest' });
  }
}
