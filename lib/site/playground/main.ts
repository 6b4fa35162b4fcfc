import type { GameResult } from '../../game/result.js';
import { ALIASES, OPTION_FIELDS } from '../../http/fields.js';
import type { Choice } from '../../models/board/state.js';
import { byId } from './dom.js';
import { fillForm, readForm, showFieldError, type Texts } from './form.js';
import { fetchGame, gameAddress, type Problem } from './request.js';
import { resultView, summaryOf } from './result-view.js';

/** What other sites add to a shared link. Any other unknown key is a mistake, and is reported. */
const TRACKING_KEY = /^(utm_\w+|\w+clid)$/;

let latest = new AbortController();

/** The address is the page's only state: this shows the game that it describes. False if it showed none. */
async function showAddress(): Promise<boolean> {
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  const entries = [...new URLSearchParams(location.search)];
  const query = new URLSearchParams(
    entries.filter(([key]) => !TRACKING_KEY.test(key) && !Object.hasOwn(OPTION_FIELDS, key)),
  );
  const texts: Texts = Object.fromEntries([...query].map(([key, text]) => [ALIASES.get(key) ?? key, text]));
  fillForm(texts);
  const asFilled = JSON.stringify(readForm());
  byId('problem').textContent = '';
  byId('status').textContent = 'Playing…';
  byId('result').ariaBusy = 'true';

  const answer = await fetchGame(query, signal);
  if (signal.aborted) return false;
  byId('result').ariaBusy = 'false';
  if ('detail' in answer) {
    showProblem(answer);
    return false;
  }
  // A list sets its count, which the form should then show, unless the reader has typed on in the meantime.
  const played = Object.fromEntries(Object.entries(answer.spec).map(([key, value]) => [key, String(value)]));
  const countIsImplied = Object.values(answer.spec).some(Array.isArray);
  if (countIsImplied && JSON.stringify(readForm()) === asFilled) fillForm(played);
  showGame(answer, query);
  return true;
}

function showProblem({ field, detail }: Problem): void {
  byId('status').textContent = '';
  byId('result').replaceChildren();
  if (!showFieldError(field, detail)) byId('problem').textContent = detail;
}

function showGame(game: GameResult, query: URLSearchParams): void {
  const choose = (choice: Choice): void => {
    const earlier = query.get('choices');
    void go({ ...Object.fromEntries(query), choices: earlier ? `${earlier},${choice}` : choice });
  };
  byId('status').textContent = summaryOf(game);
  byId('result').replaceChildren(...resultView(game, gameAddress(query), choose));
}

/** Moves to another game, as a step that Back undoes. */
async function go(texts: Record<string, string>): Promise<void> {
  const address = new URL(location.pathname, location.origin);
  address.search = String(new URLSearchParams(texts)).replaceAll('%2C', ',');
  if (address.href !== location.href) history.pushState(null, '', address);
  if (!(await showAddress())) return;
  document.querySelector<HTMLElement>('.question button')?.focus();
  // On a phone the result starts below the form, out of sight.
  if (byId('result').getBoundingClientRect().top > innerHeight * 0.75) byId('status').scrollIntoView();
}

function freshSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

if (location.protocol === 'file:') {
  byId('needs-server').hidden = false;
} else {
  byId('rules').hidden = false;
  byId('rules').addEventListener('submit', (event) => {
    event.preventDefault();
    void go({ ...readForm(), ...(event.submitter === byId('new-seed') && { seed: freshSeed() }) });
  });
  addEventListener('popstate', showAddress);
  void showAddress();
}
