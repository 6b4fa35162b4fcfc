import { byId } from '../forms/dom.js';
import type { Job } from './engine/messages.js';
import { chip } from './fields.js';

/** Whether the amounts are wealth or income, and the countries to set them beside. */
export class Countries {
  private readonly of = byId<HTMLSelectElement>('of');
  private readonly menu = byId<HTMLSelectElement>('country');
  /** Names, by their codes. */
  private readonly chosen = new Map<string, string>();

  constructor(private readonly onChange: () => void) {
    this.of.addEventListener('change', () => {
      this.offer(this.of.value);
      onChange();
    });
    // An arrow key changes a closed menu at each step, so a country is added only when the keys are done with it.
    let isStepping = false;
    this.menu.addEventListener('pointerdown', () => {
      isStepping = false;
    });
    this.menu.addEventListener('keydown', (event) => {
      isStepping = true;
      if (event.key !== 'Enter' || this.menu.value === '') return;
      event.preventDefault();
      this.add();
    });
    this.menu.addEventListener('keyup', () => {
      isStepping = false;
    });
    this.menu.addEventListener('change', () => isStepping || this.add());
    this.menu.addEventListener('blur', () => this.add());
    this.offer(this.of.value);
  }

  read(): Job['countries'] {
    return { of: this.of.value, countries: this.chosen.size > 0 ? [...this.chosen.keys()] : undefined };
  }

  /** Lists the countries that have figures of this kind. */
  offer(of: string): void {
    this.of.value = of;
    this.menu.replaceChildren(byId<HTMLTemplateElement>(`${of}-countries`).content.cloneNode(true));
    this.chosen.clear();
    this.show();
  }

  private add(): void {
    const { value, text } = this.menu.selectedOptions[0];
    if (value === '') return;
    if (value === 'all' || this.chosen.has('all')) this.chosen.clear();
    this.chosen.set(value, text);
    this.menu.value = '';
    this.show();
    this.onChange();
  }

  private show(): void {
    const chips = Array.from(this.chosen, ([code, name]) =>
      chip(name, 'Remove', () => {
        this.chosen.delete(code);
        this.show();
        this.menu.focus();
        this.onChange();
      }),
    );
    byId('countries').replaceChildren(...chips);
  }
}
