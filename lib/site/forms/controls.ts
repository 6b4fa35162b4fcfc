import * as v from 'valibot';
import { isShare, shapeOf } from '../../input/shape.js';
import { capitalised } from '../../input/text.js';
import { allowedBy, defaultOf } from '../../input/validate.js';
import type { Option } from '../../models/options.js';
import { element, tickBox } from './dom.js';
import { entryFor, listEntry } from './entries.js';
import { plainWords } from './plain-words.js';
import { sliderFor } from './slider.js';

/** The part of the form for one key of the spec. */
export interface Control {
  key: string;
  option: Option;
  view: HTMLElement;
  /** Holds its error, if it has one. */
  error: HTMLElement;
  /** What takes the focus when the value is refused. */
  input(): HTMLElement;
  /** An empty box gives the default. */
  read(): unknown;
  write(value: unknown): void;
}

const MOST_FILLED_IN = 100;

/** `count` gives the number of entries that a list of this option must have, if the form holds a valid one. */
export function controlFor(key: string, option: Option, count: () => number | undefined): Control {
  const fallback = defaultOf(option.schema);
  const one = entryFor(key, option);
  const many = listEntry(key, option);
  const each = option.oneFor === 'players' ? 'player' : 'square';
  const byEach = tickBox(`One for each ${each}`);
  const entry = () => (byEach.box.checked ? many : one);

  const stops = option.stops?.filter((stop) => v.is(option.schema, stop));
  const slider = stops && sliderFor(`${key}-slider`, `${option.label}: slider`, stops, one.write);

  const label = element('label', {}, option.label);
  const { hint, error, describe } = notesFor(key);
  const refresh = (): void => {
    for (const { input } of [one, many]) input.hidden = input !== entry().input;
    if (slider) slider.input.hidden = byEach.box.checked;
    label.htmlFor = entry().input.id;
    const listHint = `One number on each line, from ${each} 0 on.`;
    hint.textContent = byEach.box.checked ? listHint : (option.meanings?.[one.input.value] ?? hintFor(option));
  };
  one.input.addEventListener('change', refresh);
  byEach.box.setAttribute('aria-label', `${option.label}: one for each ${each}`);
  byEach.box.addEventListener('change', (event) => {
    const [text, lines] = [one.input.value || one.input.getAttribute('placeholder'), count() ?? 0];
    if (many.input.value === '' && /\d/.test(text ?? '') && lines <= MOST_FILLED_IN)
      many.write(Array(lines).fill(text));
    refresh();
    // An empty list is yet to be typed, and is no change of the rules.
    if (byEach.box.checked && many.input.value === '') event.stopPropagation();
  });

  const inputs = [one.input, ...(slider ? [slider.input] : []), ...(option.oneFor ? [many.input] : [])];
  describe(...inputs);
  const below = element('div', {}, ...inputs, ...(option.oneFor ? [byEach.view] : []), error, hint);
  return {
    key,
    option,
    view: element('div', { class: shapeOf(option).json ? 'field wide' : 'field' }, label, below),
    error,
    input: () => entry().input,
    read: () => entry().read() ?? fallback,
    write(value) {
      byEach.box.checked = option.oneFor !== undefined && Array.isArray(value);
      if (byEach.box.checked) one.write(fallback);
      entry().write(value);
      slider?.write(value);
      refresh();
    },
  };
}

/** The lines under a field. `describe` has a screen reader read them with the inputs. */
export function notesFor(key: string): { hint: HTMLElement; error: HTMLElement; describe(...all: Element[]): void } {
  return {
    hint: element('p', { id: `${key}-note`, class: 'hint' }),
    error: element('p', { id: `${key}-error`, class: 'hint error' }),
    describe(...inputs) {
      for (const input of inputs) input.setAttribute('aria-describedby', `${key}-error ${key}-note`);
    },
  };
}

function hintFor(option: Option): string {
  const { number, json } = shapeOf(option);
  const allowed = capitalised(plainWords(allowedBy(option.schema)));
  if (json) return `${allowed}. Write it as JSON, or leave it empty.`;
  if (option.hint === undefined) return `${allowed}.`;
  return number && isShare(number) ? `${option.hint} Type 0.25 or 25% for a quarter.` : option.hint;
}
