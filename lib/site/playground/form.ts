import * as v from 'valibot';
import { GAME_FIELD } from '../../game/schema.js';
import { SERVED_OPTIONS } from '../../http/fields.js';
import { InputError } from '../../input/input-error.js';
import { defaultOf } from '../../input/validate.js';
import { BUILT_IN, DEFAULT_MODEL, modelFor } from '../../models/lookup.js';
import type { Model } from '../../models/model.js';
import { isDefault, type Values } from './address.js';
import { type Control, controlFor } from './controls.js';
import { byId } from './dom.js';
import { seatsControl } from './seats-control.js';

const meanings = Object.fromEntries(BUILT_IN.map(({ name, about }) => [name, about]));
const gameMenu = controlFor('game', { schema: GAME_FIELD, label: 'Game', meanings }, () => undefined);
gameMenu.view.classList.add('wide');
gameMenu.input().addEventListener('change', changeGame);

/** Each game keeps its controls, so that going back to it finds them as they were left. */
const controlsByGame = new Map<Model, Control[]>();
let controls: Control[] = [];

/** Shows these values, and the defaults for the rest. */
export function fillForm(values: Values): void {
  const model = BUILT_IN.find(({ name }) => name === values.game) ?? DEFAULT_MODEL;
  gameMenu.write(model.name);
  showControls(model);
  for (const { key, option, write } of controls) write(values[key] ?? defaultOf(option.schema));
  openChanged();
}

/** Every value that the form shows. Throws an InputError for the first that cannot be read. */
export function readForm(): Values {
  return Object.fromEntries([gameMenu, ...controls].map(({ key, read }) => [key, read()]));
}

/** What was chosen carries over, where the other game allows it. A list is for one game's seats, and stays behind. */
function changeGame(): void {
  const chosen = new Map(controls.filter(isChanged).map((control) => [control.key, valueIn(control)]));
  showControls(modelFor(gameMenu.read()));
  for (const { key, option, write } of controls) {
    const value = chosen.get(key);
    if (value !== undefined && !Array.isArray(value) && v.is(option.schema, value)) write(value);
  }
  document.dispatchEvent(new Event('input'));
  openChanged();
}

function showControls(model: Model): void {
  clearFieldErrors();
  const next = controlsByGame.get(model) ?? controlsFor(model);
  controlsByGame.set(model, next);
  if (next === controls) return;
  controls = next;
  if (!gameMenu.view.isConnected) byId('game-field').append(gameMenu.view);
  const viewsOf = (isMain: boolean): HTMLElement[] =>
    controls.filter(({ option }) => Boolean(option.main) === isMain).map(({ view }) => view);
  byId('main-fields').replaceChildren(...viewsOf(true));
  byId('more-fields').replaceChildren(...viewsOf(false));
  byId('more').hidden = viewsOf(false).length === 0;
}

function controlsFor(model: Model): Control[] {
  const { choices: _, strategies, ...options } = SERVED_OPTIONS[model.name];
  const countOf = (key: string | undefined) => () =>
    valueIn(made.find((control) => control.key === key) as Control) as number | undefined;
  const made: Control[] = Object.entries(options).map(([key, option]) =>
    controlFor(key, option, countOf(option.oneFor)),
  );
  if (strategies) made.push(seatsControl('strategies', model, countOf('players')));
  for (const { option, write } of made) write(defaultOf(option.schema));
  return made;
}

function openChanged(): void {
  if (controls.some((control) => !control.option.main && isChanged(control))) byId('more').setAttribute('open', '');
}

function isChanged(control: Control): boolean {
  return !isDefault(control.option, valueIn(control));
}

/** Undefined if it cannot be read. */
function valueIn(control: Control): unknown {
  try {
    return control.read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Shows an error beside its field. False if the form has no such field. */
export function showFieldError(field: string | undefined, message: string): boolean {
  const control = [gameMenu, ...controls].find(({ key }) => key === field);
  if (!control) return false;
  control.error.textContent = withLabels(message);
  control.input().setAttribute('aria-invalid', 'true');
  control.view.closest('details')?.setAttribute('open', '');
  // A screen reader reads the error as the field takes the focus, so it must take it anew.
  control.input().blur();
  control.input().focus();
  return true;
}

export function clearFieldErrors(): void {
  for (const error of byId('rules').querySelectorAll('.error')) error.textContent = '';
  for (const input of byId('rules').querySelectorAll('[aria-invalid]')) input.removeAttribute('aria-invalid');
}

/** Puts the form's labels in place of keys: the one that starts a message, and any that is no plain word. */
function withLabels(message: string): string {
  const labels = new Map([gameMenu, ...controls].map(({ key, option }) => [key, option.label.replace(/ \(.*/, '')]));
  return message.replace(/"[^"]*"|^\w+|\b[a-z]+[A-Z]\w*/g, (word, place) => {
    const label = labels.get(word);
    return label === undefined || place === 0 ? (label ?? word) : `the ${label.toLowerCase()}`;
  });
}
