import { InputError } from '../../../input/input-error.js';
import type { Value } from '../../../notebook/parameters/literal.js';
import { type Parameter, parametersIn, withValues } from '../../../notebook/parameters/parameters.js';
import { readBox, typedForm } from '../../../notebook/parameters/typed.js';
import { element } from '../../forms/dom.js';
import { boxesHtml } from '../../parameters-html.js';
import { isRunKey } from './editor.js';

/** Or a menu or a text area, which have a `value` too. */
type Box = HTMLInputElement;

interface FormActions {
  write(source: string): void;
  submit(form: ParametersForm): void;
  parameters(): Parameter[];
}

/** The form above a `parameters` cell. The cell's code holds the values, and the form only edits that. */
export class ParametersForm {
  /** As the boxes were drawn. */
  private parameters: Parameter[];
  private readonly faults = new Map<Box, string>();
  private readonly message = element('p', { class: 'fault', role: 'alert' });

  constructor(
    private readonly form: HTMLFormElement,
    private source: string,
    private readonly actions: FormActions,
  ) {
    this.parameters = parametersIn(source);
    form.addEventListener('input', ({ target }) => this.read(target as Box));
    form.addEventListener('change', ({ target }) => this.settle(target as Box));
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      actions.submit(this);
    });
    // In a text of several lines, Enter alone starts a new one.
    form.addEventListener('keydown', (event) => {
      if (!isRunKey(event)) return;
      event.preventDefault();
      actions.submit(this);
    });
  }

  /** Takes in what was typed while the page was still loading. */
  catchUp(): void {
    for (const box of this.boxes()) {
      const isTouched = box.value !== box.defaultValue || box.checked !== box.defaultChecked;
      if (isTouched) this.read(box);
    }
  }

  /** Follows an edit of the code. */
  show(source: string): void {
    if (source === this.source) return;
    this.source = source;
    this.parameters = parametersIn(source);
    (this.form.firstElementChild as HTMLElement).innerHTML = boxesHtml(this.parameters);
    this.form.hidden = this.parameters.length === 0;
    this.faults.clear();
    this.say('');
  }

  /** False if a box cannot be read. It then says why, and the reader is taken there. */
  check(): boolean {
    for (const box of this.boxes()) this.settle(box);
    const [faulty] = this.faults.keys();
    faulty?.focus();
    return faulty === undefined;
  }

  /** Under the box at fault, where a phone's keyboard does not hide it, or else under them all. */
  say(fault: string): void {
    const [box = this.boxes().at(-1)] = this.faults.keys();
    this.message.textContent = fault;
    box?.parentElement?.after(this.message);
    if (fault) this.message.scrollIntoView({ block: 'nearest' });
  }

  /** An unfinished value leaves the code as it was. */
  private read(box: Box): void {
    const wasMarked = box.ariaInvalid;
    this.faults.delete(box);
    try {
      const values = new Map([[this.parameterOf(box).name, this.valueIn(box)]]);
      const source = withValues(this.source, values, [...this.actions.parameters(), ...this.parameters]);
      const isNew = source !== this.source;
      this.source = source;
      if (isNew) this.actions.write(source);
      if (wasMarked || isNew) this.mark();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.faults.set(box, error.message);
    }
  }

  /** Shows how a value such as 1,500 was read, or why it was not. */
  private settle(box: Box): void {
    const parameter = this.parameterOf(box);
    const isTyped = typeof parameter.value === 'number' || Array.isArray(parameter.value);
    if (isTyped && !this.faults.has(box)) box.value = typedForm(parameter, this.valueIn(box));
    this.mark();
  }

  private mark(): void {
    for (const box of this.boxes()) box.ariaInvalid = this.faults.has(box) ? 'true' : null;
    this.say([...this.faults.values()].join(' '));
  }

  private valueIn(box: Box): Value {
    return box.type === 'checkbox' ? box.checked : readBox(this.parameterOf(box), box.value);
  }

  private parameterOf(box: Box): Parameter {
    return this.parameters[this.boxes().indexOf(box)];
  }

  private boxes(): Box[] {
    return [...this.form.querySelectorAll<Box>('[data-name]')];
  }
}
