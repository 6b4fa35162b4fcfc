import type { Figure } from '../../charts/figure.js';
import { figureHtml } from '../../notebook/display/figure-html.js';

type Child = Node | string;

/** A new element. Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** One of the elements that write.ts puts in the page. */
export function byId<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function button(text: string, onPress: (event: MouseEvent) => void, look = ''): HTMLButtonElement {
  const made = element('button', { type: 'button', class: look }, text);
  made.addEventListener('click', onPress);
  return made;
}

export function textBox(id: string): HTMLInputElement {
  return element('input', { id, autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' });
}

/** `choices` are values, each with its text. */
export function menu(id: string, choices: string[][]): HTMLSelectElement {
  return element('select', { id }, ...choices.map(([value, text = value]) => element('option', { value }, text)));
}

export function tickBox(text: string): { box: HTMLInputElement; view: HTMLElement } {
  const box = element('input', { type: 'checkbox' });
  return { box, view: element('label', { class: 'tick' }, box, text) };
}

export function figuresView(figures: Figure[]): HTMLElement {
  const view = element('div');
  view.innerHTML = figures.map((figure) => figureHtml(figure, undefined)).join('');
  return view;
}

export function buttonRow(buttons: HTMLElement[]): HTMLElement {
  return element('p', { class: 'actions' }, ...buttons);
}
