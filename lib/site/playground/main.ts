import * as v from 'valibot';
import type { CheckedSpec } from '../../game/schema.js';
import { SERVED_OPTIONS } from '../../http/fields.js';
import { servedSpec } from '../../http/served-spec.js';
import { InputError } from '../../input/input-error.js';
import { counted, withCommas } from '../../input/text.js';
import { describe } from '../../input/validate.js';
import { queryOf, readAddress, recordAddress } from '../forms/address.js';
import { byId } from '../forms/dom.js';
import { RulesForm, type Values } from '../forms/rules-form.js';
import { Engine } from './engine/engine.js';
import type { Problem } from './engine/jobs.js';
import { People } from './people.js';
import { Screen } from './screen.js';
import { focusTable } from './table/table-view.js';

/** What led to a game. A slider and the names stay in the round that the reader is at, and the rest open on the end. */
type Cause = 'link' | 'back' | 'slider' | 'names' | 'form' | 'answer';

const form = new RulesForm();
const engine = new Engine('play');
const people = new People(seatNames, () => screen.follow());
const screen: Screen = new Screen(people, answer);

/** The game that is shown or on its way, with a human's answers. */
let wanted: CheckedSpec | null = null;

/** The address holds the whole game, a human's answers included. */
function followAddress(cause: 'link' | 'back'): void {
  const { values, ignored, fault } = readAddress();
  byId('restart').hidden = true;
  form.fill(values);
  const spec = checked(() => {
    if (fault) throw fault;
    return values;
  }, true);
  if (spec) void play(spec, cause);
  else forgetGame();
  const keys = ignored.map((key) => describe(key)).join(', ');
  byId('ignored').textContent =
    keys && `The link has ${counted(ignored.length, 'key')} that this game does not know, and ignores: ${keys}.`;
}

/** Plays what the form shows, unless that would cost a human their game. */
function followForm(cause: Cause, takesFocus = false): void {
  const spec = checked(() => form.read(), takesFocus);
  byId('restart').hidden = true;
  if (!spec || (wanted && queryOf(spec) === queryOf({ ...wanted, choices: undefined }))) return;
  if (answersSoFar().length === 0 || !screen.isAsking()) {
    void play(spec, cause);
    return;
  }
  byId('restart').hidden = false;
  byId('restart').scrollIntoView({ block: 'nearest' });
}

function answersSoFar(): unknown[] {
  return (wanted?.choices as unknown[] | undefined) ?? [];
}

/** Has the form show the whole spec as it was read, or else why it is refused. */
function checked(read: () => Values, takesFocus: boolean): CheckedSpec | null {
  form.clearErrors();
  byId('problem').textContent = '';
  try {
    const spec = servedSpec(read());
    form.fill(spec);
    screen.markStale(false);
    return spec;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    showProblem({ field: error.field, detail: error.message }, takesFocus);
    screen.markStale(true);
    return null;
  }
}

async function play(spec: CheckedSpec, cause: Cause): Promise<void> {
  const hadQuestion = screen.isAsking();
  wanted = spec;
  byId('ignored').textContent = '';
  const isSliding = cause === 'slider' || cause === 'names';
  if (cause !== 'link' && cause !== 'back') recordAddress(spec, isSliding);
  screen.markBusy(isSliding);
  const reply = await engine.run({ spec, names: people.namesFor(spec.players) }, (round) => {
    byId('reached').textContent = withCommas(round);
    byId('working').hidden = false;
  });
  if (reply === null) return;
  byId('working').hidden = true;
  if ('detail' in reply) {
    forgetGame();
    showProblem(reply, true);
    return;
  }
  const drawn = screen.show(reply, isSliding);
  const isNewQuestion = screen.isAsking() && (cause === 'back' || (cause === 'form' && !hadQuestion));
  if (cause === 'answer' || isNewQuestion) focusTable();
  await drawn;
}

function answer(choice: unknown): void {
  if (!wanted || screen.isBusy()) return;
  // Answering is a choice to keep this game's rules.
  keepGame();
  void play({ ...wanted, choices: [...answersSoFar(), choice] }, 'answer');
}

function keepGame(): void {
  byId('restart').hidden = true;
  checked(() => ({ ...wanted }), false);
}

/** As many play as there are names, where the game has room and no human is in mid-game. */
function seatNames(count: number): void {
  if (!wanted) return;
  const fits = count > 1 && v.is(SERVED_OPTIONS[wanted.game].players.schema, count);
  const spec = fits && answersSoFar().length === 0 ? checked(() => form.readWith('players', count), false) : null;
  void play(spec ?? wanted, 'names');
}

function forgetGame(): void {
  engine.stop();
  wanted = null;
  screen.clear();
  for (const id of ['working', 'restart']) byId(id).hidden = true;
}

function showProblem({ field, detail }: Problem, takesFocus: boolean): void {
  const input = form.showError(field, detail);
  if (!input) byId('problem').textContent = form.reworded(detail);
  if (!input || !takesFocus) return;
  // A screen reader reads the error as the field takes the focus, so it must take it anew.
  input.blur();
  input.focus();
}

/** Each of these buttons hides itself, so it passes the focus on. */
const BUTTONS: Record<string, () => void> = {
  stop() {
    forgetGame();
    byId('problem').textContent =
      `Stopped in round ${byId('reached').textContent}. Lower the round limit or the players to get a shorter game.`;
    byId('maxRounds').focus();
  },
  'keep-game'() {
    keepGame();
    focusTable();
  },
  'new-game'() {
    forgetGame();
    followForm('form');
    byId('game').focus();
  },
};

const isSlider = ({ target }: Event): boolean => (target as HTMLInputElement).type === 'range';

byId('rules').prepend(form.view);
form.view.addEventListener('input', (event) => isSlider(event) && followForm('slider'));
form.view.addEventListener('change', (event) => isSlider(event) || followForm('form'));
byId('rules').addEventListener('submit', (event) => {
  event.preventDefault();
  followForm('form', true);
});
byId('new-dice').addEventListener('click', () => {
  byId<HTMLInputElement>('seed').value = String(crypto.getRandomValues(new Uint32Array(1))[0]);
  followForm('form', true);
});
for (const [id, onPress] of Object.entries(BUTTONS)) byId(id).addEventListener('click', onPress);
// On a phone the keyboard needs the pinned chart's room. That comes back late, or it would take the tap that ends the typing.
const markTyping = (): boolean =>
  byId('screen').classList.toggle('typing', document.activeElement?.matches('input:not([type]), textarea') === true);
byId('screen').addEventListener('focusin', () => byId('screen').classList.contains('typing') || markTyping());
byId('screen').addEventListener('focusout', () => setTimeout(markTyping, 400));
history.scrollRestoration = 'manual';
addEventListener('popstate', () => followAddress('back'));
byId('screen').hidden = false;
followAddress('link');
