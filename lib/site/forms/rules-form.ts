import * as v from 'valibot';
import { GAME_FIELD } from '../../game/schema.js';
import { SERVED_OPTIONS } from '../../http/fields.js';
import { InputError } from '../../input/input-error.js';
import { defaultOf, nameField } from '../../input/validate.js';
import { BUILT_IN, DEFAULT_MODEL, modelFor } from '../../models/lookup.js';
import type { Model } from '../../models/model.js';
import { isDefault, type Option } from '../../models/options.js';
import { type Control, controlFor } from './controls.js';
import { element } from './dom.js';
import { plainWords } from './plain-words.js';
import { seatsControl } from './seats-control.js';

/** A spec, not yet checked. */
export type Values = Record<string, unknown>;

const meanings = Object.fromEntries(BUILT_IN.map(({ name, about }) => [name, about]));

/** A menu of the built-in games, and a control for each rule of the one chosen. Each input's id is its key. */
export class RulesForm {
  readonly view: HTMLElement;
  private readonly gameMenu = controlFor('game', { schema: GAME_FIELD, label: 'Game', meanings }, () => undefined);
  private readonly mainFields = element('div', { id: 'main-fields', class: 'fields' });
  private readonly moreFields = element('div', { class: 'fields' });
  private readonly more = element('details', { id: 'more' }, element('summary', {}, 'More rules'), this.moreFields);
  /** Each game keeps its controls, so that going back to it finds them as they were left. */
  private readonly controlsByGame = new Map<Model, Control[]>();
  private readonly without: string[];
  private controls: Control[] = [];

  /** `without` are the keys that get no control. */
  constructor(without: string[] = []) {
    this.without = ['choices', ...without];
    this.gameMenu.view.classList.add('wide');
    this.gameMenu.input().addEventListener('change', () => this.changeGame());
    this.view = element('div', { class: 'rules-form' }, this.gameMenu.view, this.mainFields, this.more);
    this.view.addEventListener('change', () => this.hideIdle());
  }

  /** Shows these values, and the defaults for the rest. */
  fill(values: Values): void {
    const model = BUILT_IN.find(({ name }) => name === values.game) ?? DEFAULT_MODEL;
    this.gameMenu.write(model.name);
    this.showControls(model);
    for (const { key, option, write } of this.controls) write(values[key] ?? defaultOf(option.schema));
    this.showWhatMatters();
  }

  /** Every value that the form shows. Throws an InputError for the first that cannot be read. */
  read(): Values {
    return Object.fromEntries(this.all().map(({ key, read }) => [key, read()]));
  }

  /** Reads the form once one of its values is changed. */
  readWith(key: string, value: unknown): Values {
    this.controls.find((control) => control.key === key)?.write(value);
    return this.read();
  }

  /** Shows an error beside its field, and returns that field's input. Undefined if the form has no such field. */
  showError(field: string | undefined, message: string): HTMLElement | undefined {
    const control = this.all().find(({ key }) => key === field);
    if (!control) return undefined;
    control.error.textContent = this.reworded(message);
    control.input().setAttribute('aria-invalid', 'true');
    control.view.closest('details')?.setAttribute('open', '');
    return control.input();
  }

  clearErrors(): void {
    for (const error of this.view.querySelectorAll('.error')) error.textContent = '';
    for (const input of this.view.querySelectorAll('[aria-invalid]')) input.removeAttribute('aria-invalid');
  }

  /** Puts the form's labels in place of keys: the one that starts a message, and any that is no plain word. */
  reworded(message: string): string {
    const labels = new Map(this.all().map(({ key, option }) => [key, option.label.replace(/ \(.*/, '')]));
    return plainWords(message).replace(/"[^"]*"|^\w+|\b[a-z]+[A-Z]\w*/g, (word, place) => {
      const label = labels.get(word);
      return label === undefined || place === 0 ? (label ?? word) : `the ${label.toLowerCase()}`;
    });
  }

  private all(): Control[] {
    return [this.gameMenu, ...this.controls];
  }

  /** What was chosen carries over, where the other game allows it. A list is for one game's seats, and stays behind. */
  private changeGame(): void {
    const chosen = new Map(this.controls.filter(isChanged).map((control) => [control.key, valueIn(control)]));
    this.showControls(modelFor(this.gameMenu.read()));
    for (const { key, option, write } of this.controls) {
      const value = chosen.get(key);
      if (value !== undefined && !Array.isArray(value) && v.is(option.schema, value)) write(value);
    }
    this.showWhatMatters();
  }

  private showControls(model: Model): void {
    this.clearErrors();
    const next = this.controlsByGame.get(model) ?? this.controlsFor(model);
    this.controlsByGame.set(model, next);
    if (next === this.controls) return;
    this.controls = next;
    const viewsOf = (main: boolean): HTMLElement[] =>
      next.filter((control) => isMain(control) === main).map(({ view }) => view);
    this.mainFields.replaceChildren(...viewsOf(true));
    this.moreFields.replaceChildren(...viewsOf(false));
    this.more.hidden = viewsOf(false).length === 0;
  }

  private controlsFor(model: Model): Control[] {
    const countOf = (key: string | undefined) => () => {
      const control = made.find((each) => each.key === key);
      return control && (valueIn(control) as number | undefined);
    };
    const made: Control[] = Object.entries(SERVED_OPTIONS[model.name])
      .filter(([key]) => !this.without.includes(key))
      .map(([key, option]) => {
        if (key !== 'strategies') return controlFor(key, option, countOf(option.oneFor));
        if (this.without.includes('players')) return controlFor(key, oneBotOption(model, option), () => undefined);
        return seatsControl(key, model, countOf('players'));
      });
    for (const { option, write } of made) write(defaultOf(option.schema));
    return made;
  }

  /** Hides each rule that has no effect under the others, unless it holds something that cannot be read. */
  private hideIdle(): void {
    for (const control of this.controls) {
      const { key, value } = control.option.onlyUnder ?? {};
      const other = this.controls.find((each) => each.key === key);
      control.view.hidden = other !== undefined && valueIn(other) !== value && valueIn(control) !== undefined;
    }
  }

  private showWhatMatters(): void {
    this.hideIdle();
    if (this.controls.some((control) => !isMain(control) && isChanged(control))) this.more.open = true;
  }
}

/** With no count of players there are no seats to fill, so one kind of bot plays them all. */
function oneBotOption({ bots = {} }: Model, { schema, label }: Option): Option {
  const meanings = Object.fromEntries(Object.entries(bots).map(([name, { about }]) => [name, about]));
  return { schema: nameField(Object.keys(bots), defaultOf(schema) as string), label, meanings, main: true };
}

function isMain({ option }: Control): boolean {
  return option.main === true || option.stops !== undefined;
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
