import type { AnyResult } from '../../game/result.js';
import { servedSpec } from '../../http/served-spec.js';
import { InputError } from '../../input/input-error.js';
import { counted } from '../../input/text.js';
import { describe } from '../../input/validate.js';
import { button, byId } from '../forms/dom.js';
import { RulesForm, type Values } from '../forms/rules-form.js';
import { readAddress, recordAddress } from './address.js';
import { summaryOf } from './outcome.js';
import { focusQuestion } from './question-view.js';
import { fetchGame, type Problem } from './request.js';
import { resultView } from './result-view.js';

const form = new RulesForm();
byId('rules').prepend(form.view);

/** The request under way, if any. */
let request = new AbortController();
/** The game on show, whose work in the browser stops when it is replaced. */
let shown = new AbortController();

/** The address holds the whole game, a human's answers included. */
function followAddress(): void {
  const { values, ignored, fault } = readAddress();
  request.abort();
  showGame(null);
  form.fill(values);
  byId('ignored').textContent = ignored.length === 0 ? '' : ignoredText(ignored);
  const spec = checked(() => {
    if (fault) throw fault;
    return values;
  });
  if (spec) void play(spec, () => {});
}

function ignoredText(keys: string[]): string {
  const names = keys.map((key) => describe(key)).join(', ');
  return `The link has ${counted(keys.length, 'key')} that this game does not know, and ignores: ${names}.`;
}

function submit(event: SubmitEvent): void {
  event.preventDefault();
  if (event.submitter === byId('new-seed')) {
    byId<HTMLInputElement>('seed').value = String(crypto.getRandomValues(new Uint32Array(1))[0]);
  }
  const spec = checked(() => form.read());
  if (spec) void play(spec, () => moveTo(spec));
}

/** Has the form show the whole spec as it was read, or else why it is refused. */
function checked(read: () => Values): Values | null {
  clearProblems();
  try {
    const spec = servedSpec(read());
    form.fill(spec);
    return spec;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    showProblem({ field: error.field, detail: error.message });
    return null;
  }
}

/** If this fails, the game on show stays, and can go on. */
async function play(spec: Values, onShown: () => void): Promise<void> {
  request.abort();
  request = new AbortController();
  const { signal } = request;
  clearProblems();
  byId('result').ariaBusy = 'true';
  const reply = await fetchGame(spec, signal);
  if (signal.aborted) return;
  byId('result').ariaBusy = 'false';
  if ('detail' in reply) return showProblem(reply, () => void play(spec, onShown));
  showGame(reply);
  onShown();
}

function showGame(game: AnyResult | null): void {
  shown.abort();
  shown = new AbortController();
  byId('status').textContent = game && summaryOf(game);
  byId('result').ariaBusy = 'false';
  byId('result').replaceChildren(...(game ? resultView(game, (choice) => answer(game, choice), shown.signal) : []));
}

function answer(game: AnyResult, choice: unknown): void {
  if (byId('result').ariaBusy === 'true') return;
  const { choices = [] } = game.spec as { choices?: unknown[] };
  const spec = { ...game.spec, choices: [...choices, choice] };
  void play(spec, () => moveTo(spec));
}

function moveTo(spec: Values): void {
  recordAddress(spec);
  byId('ignored').textContent = '';
  // On a phone the result starts below the form, out of sight.
  if (byId('result').getBoundingClientRect().top > innerHeight * 0.75) byId('status').scrollIntoView();
  focusQuestion();
}

function showProblem({ field, detail }: Problem, retry?: () => void): void {
  const input = form.showError(field, detail);
  input?.focus();
  if (input) return;
  // The endpoint says which answer is not legal, and in which round. The player needs only the reason.
  const reason = field === 'choices' && byId('question') ? /is not legal, because (.*): seat/.exec(detail)?.[1] : null;
  const text = reason ? `That is not allowed: ${reason.replace(/\bseat (?=\d)/g, 'player ')}.` : detail;
  const again = retry && field === undefined ? button('Try again', retry) : '';
  byId('problem').replaceChildren(text, ' ', again);
  byId('problem').scrollIntoView({ block: 'nearest' });
  if (again) again.focus();
}

function clearProblems(): void {
  form.clearErrors();
  byId('problem').replaceChildren();
}

if (location.protocol === 'file:') {
  byId('needs-server').hidden = false;
} else {
  byId('rules').hidden = false;
  byId('rules').addEventListener('submit', submit);
  addEventListener('popstate', followAddress);
  followAddress();
}
