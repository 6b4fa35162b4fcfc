import { SPEC_FIELDS } from '../../http/fields.js';
import { DEFAULT_MODEL, GAME_NAMES, optionNamed } from '../../models/lookup.js';
import { type Control, controlFor, strategiesControl } from './controls.js';
import { byId } from './dom.js';

/** A spec with every value as text. */
export type Texts = Record<string, string | undefined>;

let controls: Control[] = [];

/** Makes the form for the game that `texts` names, from the endpoint's schema. The focus keeps its place. */
export function fillForm(texts: Texts): void {
  const focused = document.activeElement?.id;
  const game = GAME_NAMES.find((name) => name === texts.game) ?? DEFAULT_MODEL.name;
  const { choices, strategies, ...fields } = SPEC_FIELDS[game];
  controls = Object.entries(fields).map(([key, schema]) => controlFor(key, schema, texts[key]));
  const [gameMenu, players] = controls;
  if (strategies) controls.push(strategiesControl(texts.strategies, players));
  // Only the seed carries over: 15 players, say, would not fit the board game.
  gameMenu.input.addEventListener('change', () => fillForm({ game: gameMenu.value(), seed: readForm().seed }));

  const more = controls.filter(({ key }) => key !== 'game' && !optionNamed(key)?.main);
  byId('main-fields').replaceChildren(...controls.filter((each) => !more.includes(each)).map(({ view }) => view));
  byId('more-fields').replaceChildren(...more.map(({ view }) => view));
  byId('more').hidden = more.length === 0;
  if (more.some(isChanged)) byId<HTMLDetailsElement>('more').open = true;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** The values that differ from their defaults. An empty box means the default. */
export function readForm(): Record<string, string> {
  const changed = controls.filter(isChanged);
  return Object.fromEntries(changed.map((control) => [control.key, control.value()]));
}

function isChanged({ value, fallback }: Control): boolean {
  return value() !== '' && value() !== fallback;
}

/** Shows an error beside its field, until the form is next filled. False if the form has no such field. */
export function showFieldError(field: string | undefined, message: string): boolean {
  const control = controls.find(({ key }) => key === field);
  if (!control) return false;
  control.note.textContent = message;
  control.note.classList.add('error');
  control.input.setAttribute('aria-invalid', 'true');
  control.view.closest('details')?.setAttribute('open', '');
  // A screen reader reads the error as the field takes the focus, so it must take it anew.
  control.input.blur();
  control.input.focus();
  return true;
}
