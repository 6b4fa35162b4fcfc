import { openTable, type TableData } from '../../data/read-table.js';
import { TableError } from '../../data/table-error.js';
import { InputError } from '../../input/input-error.js';
import { capitalised } from '../../input/text.js';
import { placeAmongCountries } from '../../report/among-countries.js';
import { type AmongGames, type AmongGamesOptions, placeAmongGames } from '../../report/among-games.js';
import { measureTable } from '../../report/measure-table.js';
import type { WorkOptions } from '../../report/work.js';
import { button, byId } from '../forms/dom.js';
import { Choices } from './choices.js';
import { EXAMPLE } from './example.js';
import { GamePlayed } from './game-played.js';
import { watchSource } from './source.js';
import { countriesView, detailsView, gamesView, headline, measuresView, notesView } from './views.js';

const [status, problem, remedies, result, working] = ['status', 'problem', 'remedies', 'result', 'working'].map((id) =>
  byId(id),
);
const of = byId<HTMLSelectElement>('of');
const bar = working.querySelector('progress') as HTMLProgressElement;
const played = new GamePlayed();
const choices = new Choices();
const source = watchSource((isEdit) => {
  choices.forget(isEdit);
  update();
});
let running = new AbortController();

/** Every change starts afresh, so what is shown always belongs to what the form holds. */
async function update({ isAsked = false, first = (): void => {} } = {}): Promise<void> {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  const lead = (): void => {
    if (isAsked) (remedies.querySelector('button') ?? status).focus();
    isAsked = false;
  };
  for (const view of [problem, remedies, result]) view.replaceChildren();
  played.clearErrors();
  working.hidden = source.current() === '';
  status.textContent = working.hidden ? 'Paste a table, or choose a file.' : 'Reading…';
  if (working.hidden) return lead();
  bar.removeAttribute('value');
  try {
    const table = await openTable(source.current(), choices.layout());
    signal.throwIfAborted();
    choices.offer(table.columns);
    first();
    await report(
      table.read(choices.picked()),
      { signal, onProgress: ({ fraction }) => bar.setAttribute('value', String(fraction)) },
      lead,
    );
  } catch (error) {
    if (signal.aborted) return;
    explain(error as Error);
  }
  working.hidden = true;
  lead();
}

async function report(data: TableData, work: WorkOptions, onFirstResult: () => void): Promise<void> {
  status.textContent = 'Measuring…';
  const table = source.current();
  result.append(notesView([...(table instanceof File ? [`From the file ${table.name}.`] : []), ...data.notes]));
  const measured = await measureTable(data, work);
  work.signal?.throwIfAborted();
  status.textContent = headline(measured);
  const pending = gamesView('Playing the games…');
  result.append(measuresView(measured), pending, countriesView(placeAmongCountries(data, { of: of.value })));
  onFirstResult();
  const games = await amongGames(data, work);
  work.signal?.throwIfAborted();
  pending.replaceWith(gamesView(games));
  result.append(detailsView(data, measured, typeof games === 'string' ? undefined : games));
}

/** Or why the table cannot be placed, which spoils nothing else. */
async function amongGames(data: TableData, work: WorkOptions): Promise<AmongGames | string> {
  if (of.value !== 'wealth') return 'Games end in wealth, so incomes are not set among them.';
  try {
    const base = played.readRules() as AmongGamesOptions['base'];
    if (!base) return 'If this was a game, choose it under “Game” to see where your table falls.';
    const rounds = data.rounds ? undefined : played.readRounds();
    if (!rounds && !data.rounds) return 'Fill in “Rounds played” to see where your table falls.';
    return await placeAmongGames(data, { rounds, base, ...work });
  } catch (error) {
    if (error instanceof InputError) return played.showError(error);
    throw error;
  }
}

function explain(error: Error): void {
  status.textContent = '';
  const isUnreadable = error instanceof DOMException;
  problem.textContent =
    error instanceof TableError
      ? error.problem
      : isUnreadable
        ? 'The file has changed or moved. Choose it again.'
        : capitalised(error.message);
  for (const remedy of error instanceof TableError ? error.remedies : []) {
    const answer = (): void => {
      choices.settle(remedy);
      update({ isAsked: true });
    };
    remedies.append(button(capitalised(remedy.effect), answer, 'quiet'));
  }
}

for (const id of ['choices', 'game-played']) byId(id).addEventListener('change', () => update());
byId('rules').addEventListener('submit', (event) => {
  event.preventDefault();
  update({ isAsked: true });
});
byId('undo').addEventListener('click', () => {
  choices.forget();
  update({ isAsked: true });
});
byId('stop').addEventListener('click', () => {
  running.abort();
  working.hidden = true;
  result.replaceChildren();
  status.textContent = 'Stopped. Press Measure to start again.';
  status.focus();
});
byId('example').addEventListener('click', () => {
  const mine = source.current();
  if (
    typeof mine === 'string' &&
    ![EXAMPLE.text, ''].includes(mine) &&
    !confirm('Replace your table with the example?')
  )
    return;
  source.paste(EXAMPLE.text);
  choices.forget();
  played.fill(EXAMPLE.played);
  of.value = 'wealth';
  update({ isAsked: true, first: () => choices.settle({ option: 'by', value: EXAMPLE.by }) });
});
