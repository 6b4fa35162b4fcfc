import type * as v from 'valibot';
import { capitalised } from '../../charts/wording/format.js';
import { optionLabel } from '../../charts/wording/names.js';
import { SPEC_FIELDS } from '../../http/fields.js';
import { allowedBy, defaultOf } from '../../input/validate.js';
import { element } from './dom.js';

/** The part of the form for one key of the spec. Its value is text, as in a query. */
export interface Control {
  key: string;
  fallback: string;
  view: HTMLElement;
  /** What takes the focus when the value is refused. */
  input: HTMLElement;
  /** Holds what the key allows, or else its error. */
  note: HTMLElement;
  value(): string;
}

/** The parts of a valibot schema that say which control suits it. */
interface Shape {
  type: string;
  wrapped?: Shape;
  options?: (Shape | string)[];
}

/** Where the schema's own words would tell a newcomer little. An error still quotes them in full. */
const HINTS: Record<string, string> = {
  maxRounds: 'The most rounds to play.',
  seed: 'A number or any text.',
  startingCash: "An amount, a list by seat such as 50,100,200, or 'properties' for a dollar a square.",
  salary: "Paid for each lap: an amount, or 'properties' for a dollar a square.",
};

/** A menu for a choice of names, and otherwise a text box. The endpoint judges what is typed. */
export function controlFor(key: string, schema: v.GenericSchema, given: string | undefined): Control {
  const fallback = String(defaultOf(schema));
  const { type } = (schema as Shape).wrapped ?? schema;
  const input = type === 'picklist' ? menu(namesIn(schema)) : textBox(fallback);
  if (type === 'number') input.inputMode = 'decimal';
  input.value = given ?? fallback;
  const note = noteFor(key, type === 'picklist' ? '' : (HINTS[key] ?? `${capitalised(allowedBy(schema))}.`));
  const label = labelled(input, key, capitalised(optionLabel(key)), note);
  const view = element('div', { class: 'field' }, label, input, note);
  // Spaces are part of a seed.
  return { key, fallback, view, input, note, value: () => (key === 'seed' ? input.value : input.value.trim()) };
}

/** One menu for each seat of the board game, as many as `players` says. */
export function strategiesControl(given: string | undefined, players: Control): Control {
  const schema = SPEC_FIELDS.board.strategies;
  const fallback = String(defaultOf(schema));
  const names = (given ?? fallback).split(',');
  const note = noteFor('strategies', "Choose 'human' to answer for a player yourself.");
  const seats = Array.from({ length: Number(players.fallback) }, (_, seat) => {
    const input = menu(namesIn(schema));
    input.value = names[names.length === 1 ? 0 : seat] ?? fallback;
    return { input, view: element('div', {}, labelled(input, `seat-${seat}`, `Player ${seat}`, note), input) };
  });
  const seated = (): typeof seats => seats.slice(0, Number(players.value()) || seats.length);
  const showSeated = (): void => {
    for (const seat of seats) seat.view.hidden = !seated().includes(seat);
  };
  players.input.addEventListener('input', showSeated);
  showSeated();

  const menus = element('div', { class: 'seats' }, ...seats.map(({ view }) => view));
  return {
    key: 'strategies',
    fallback,
    view: element('fieldset', {}, element('legend', {}, optionLabel('strategies')), menus, note),
    input: seats[0].input,
    note,
    value() {
      const chosen = seated().map(({ input }) => input.value);
      return new Set(chosen).size === 1 ? chosen[0] : chosen.join(',');
    },
  };
}

function namesIn(shape: Shape | string): string[] {
  if (typeof shape === 'string') return [shape];
  return shape.wrapped ? namesIn(shape.wrapped) : (shape.options ?? []).flatMap(namesIn);
}

function menu(names: string[]): HTMLSelectElement {
  return element('select', {}, ...names.map((name) => element('option', {}, name)));
}

function textBox(placeholder: string): HTMLInputElement {
  return element('input', { placeholder, autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' });
}

function noteFor(key: string, hint: string): HTMLElement {
  return element('p', { id: `${key}-note`, class: 'hint' }, hint);
}

function labelled(input: HTMLElement, id: string, text: string, note: HTMLElement): HTMLLabelElement {
  input.id = id;
  input.setAttribute('aria-describedby', note.id);
  return element('label', { for: id }, text);
}
