import type { Cell, CodeCell } from '../../../notebook/running/ipynb-types.js';
import { button } from '../../forms/dom.js';
import { createEditor, type Editor } from './editor.js';

type Prose = Exclude<Cell, CodeCell>;

export interface TextActions {
  draw(cell: Prose, holder: HTMLElement): void;
  changed(): void;
}

/** One text cell of the page. While it is edited, it shows its Markdown above what that becomes. */
export class LiveText {
  name = '';
  readonly editButton: HTMLButtonElement = button('Edit text', () => (this.editor ? this.finish() : this.edit()));
  private number = 0;
  private source: string;
  private editor: Editor | undefined;

  constructor(
    private readonly saved: Prose,
    readonly frame: HTMLElement,
    private readonly actions: TextActions,
  ) {
    this.source = saved.source;
    // A cell that we cannot read is saved as it came.
    this.editButton.hidden = saved.cell_type === 'unknown';
  }

  asCell(): Prose {
    return { ...this.saved, source: this.source };
  }

  /** Among the text cells, from 1. */
  setNumber(number: number): void {
    this.name = `text ${number}`;
    this.editButton.textContent = this.editor ? 'Done' : 'Edit text';
    this.editButton.ariaLabel = this.editor ? `Done with ${this.name}` : `Edit ${this.name}`;
    this.editor?.label(`Markdown of ${this.name}`);
    this.number = number;
  }

  edit(): void {
    const holder = this.frame.querySelector('.cell-text') as HTMLElement;
    const change = (source: string): void => {
      this.source = source;
      this.actions.draw(this.asCell(), holder);
      this.actions.changed();
    };
    this.editor = createEditor(this.source, 'text', { change, run: () => this.finish() });
    holder.before(this.editor.element);
    this.setNumber(this.number);
    this.editor.focus();
  }

  private finish(): void {
    this.editor?.element.remove();
    this.editor = undefined;
    this.setNumber(this.number);
    this.editButton.focus();
  }
}
