import { InputError } from '../../input/input-error.js';
import { TextReader } from '../../input/read-text.js';
import { capitalised, counted } from '../../input/text.js';
import { describe, validate } from '../../input/validate.js';
import { modelFor } from '../../models/lookup.js';
import { fieldsOf } from '../../models/options.js';
import { AMONG_GAMES_FIELDS } from '../../report/among-games.js';
import { readAddress } from '../forms/address.js';
import { byId, element } from '../forms/dom.js';
import { RulesForm, type Values } from '../forms/rules-form.js';
import type { Job, Refusal } from './engine/messages.js';
import { showFieldError } from './fields.js';

/** The table gives the players, and the rounds have a box of their own, since a column may give them too. */
const NOT_OFFERED = ['players', 'maxRounds', 'seed'];
/** The ids of the inputs, outside the form of rules, for which a placing can be refused. */
const OTHER_FIELDS = new Map([
  ['rounds', 'played'],
  ['by', 'by'],
  ['weights', 'weights'],
]);

/** What the people in the table played. No game is chosen at first, so that none is simulated unasked. */
export class GamePlayed {
  private readonly form = new RulesForm(NOT_OFFERED);
  private readonly rounds = byId<HTMLInputElement>('played');
  private readonly menu: HTMLSelectElement;

  constructor() {
    byId('link-note').after(this.form.view);
    this.menu = byId('game');
    this.menu.prepend(element('option', { value: '', disabled: '' }, 'Choose the game that was played'));
    this.followAddress();
  }

  fill({ maxRounds = '', ...rules }: Values): void {
    this.form.fill(rules);
    if (rules.game === undefined) this.menu.value = '';
    this.rounds.value = String(maxRounds);
  }

  /** The games to play, or else why there are none. `hasRounds` says that a column of the table gives the rounds. */
  read(hasRounds: boolean): Job['games'] {
    if (this.menu.value === '') return 'If this was a game, choose it under “Game” to see where your table falls.';
    try {
      const base = Object.fromEntries(Object.entries(this.form.read()).filter(([, value]) => value !== undefined));
      const rounds = hasRounds ? undefined : this.readRounds();
      return rounds || hasRounds ? { base, rounds } : 'Fill in “Rounds played” to see where your table falls.';
    } catch (error) {
      if (error instanceof InputError) return this.showError(error);
      throw error;
    }
  }

  /** Puts the error by its field, if it has one here, and returns it in the form's words. */
  showError({ field, message }: Refusal): string {
    if (field === undefined) return message;
    const words = capitalised(this.form.reworded(message)).replace(/^Rounds must/, 'Rounds played must');
    const id = OTHER_FIELDS.get(field);
    if (id) showFieldError(id, words);
    else this.form.showError(field, message);
    return words;
  }

  /** Undefined if the box is empty. */
  private readRounds(): number | undefined {
    const [typed, schema] = [this.rounds.value.trim(), AMONG_GAMES_FIELDS.rounds];
    if (typed === '') return undefined;
    const rounds = new TextReader('rounds', { schema }).looseNumber(typed);
    return validate<{ rounds: number }>({ rounds: schema }, { rounds }, 'rounds').rounds;
  }

  /** A link with a slip in it sets nothing, or a menu would fall back on a rule that nobody played. */
  private followAddress(): void {
    const { values, ignored, fault } = readAddress();
    const { game, ...rules } = values;
    const note = byId('link-note');
    this.menu.addEventListener('change', () => note.replaceChildren());
    const namesGame = /[?#&]game=/.test(location.href);
    try {
      if (fault) throw fault;
      validate(fieldsOf(modelFor(game).options), rules, 'The link');
      if (typeof rules.strategies === 'object' || rules.strategies === 'human') {
        throw new InputError('strategies', 'Strategies must name one kind of bot, which plays every seat.');
      }
      this.fill(namesGame ? values : { maxRounds: rules.maxRounds });
      const unused = [...ignored, ...Object.keys(namesGame ? {} : rules).filter((key) => !NOT_OFFERED.includes(key))];
      const names = unused.map((key) => describe(key)).join(', ');
      if (names)
        note.textContent = `The link has ${counted(unused.length, 'setting')} that could not be used: ${names}.`;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // For a moment, so that the message gets that game's labels.
      this.fill({ game });
      const reason = capitalised(this.form.reworded(error.message.replace(/^maxRounds/, 'Rounds played')));
      note.textContent = `The link's rules were not used. ${reason}`;
      this.fill({});
    }
  }
}
