import type { Question } from '../../data/table-error.js';
import { capitalised, counted } from '../../input/text.js';
import { byId, element } from '../forms/dom.js';
import { Answers } from './answers.js';
import { Choices } from './choices.js';
import { Countries } from './countries.js';
import { Engine } from './engine/engine.js';
import type { Reading, Refusal, Reply } from './engine/messages.js';
import { EXAMPLE } from './example.js';
import { clearFieldErrors, showFieldError } from './fields.js';
import { GamePlayed } from './game-played.js';
import { showQuestions } from './questions.js';
import { watchSource } from './source.js';
import { Grid } from './table/grid.js';
import { RoleDialog } from './table/role-dialog.js';
import { countriesView, detailsView, gamesView, measuresView, notesView } from './views.js';

const [status, problem, result, working] = ['status', 'problem', 'result', 'working'].map((id) => byId(id));
const bar = working.querySelector('progress') as HTMLProgressElement;
const engine = new Engine();
const answers = new Answers();
const played = new GamePlayed();
const countries = new Countries(update);
const choices = new Choices(answers, update);
const grid = new Grid(new RoleDialog(answers, update));
const source = watchSource((isEdit) => {
  answers.carryOver(isEdit);
  if (!isEdit) grid.clear();
  ask([]);
  update();
});
/** The user has pressed for a result, so the focus goes to it, or to what stands in its way. */
let isAwaited = false;

/** Every change starts afresh, so what is shown always belongs to what the form holds. */
function update(): void {
  result.replaceChildren();
  clearFieldErrors();
  choices.show();
  if (source.current() === '') {
    engine.stop();
    grid.clear();
    choices.offer([]);
    finish('Paste a table, or choose a file.');
    return;
  }
  status.textContent = 'Reading…';
  working.hidden = false;
  bar.removeAttribute('value');
  const { options } = answers;
  const among = countries.read();
  const games =
    among.of === 'wealth'
      ? played.read(options.rounds !== undefined)
      : 'Games end in wealth, so incomes are not set among them.';
  engine.run({ source: source.current(), options, countries: among, games }, hear);
}

function measure(): void {
  isAwaited = true;
  update();
}

function hear(reply: Reply): void {
  if (reply.type === 'read' && answers.dropLost(reply.reading.columns)) update();
  else if (reply.type === 'read') showReading(reply.reading);
  else if (reply.type === 'progress') bar.value = reply.fraction;
  else if (reply.type === 'refused') refuse(reply.refusal);
  else if (reply.type === 'measured') {
    const { findings } = reply;
    status.textContent = findings.headline;
    result.append(measuresView(findings), gamesView('Playing the games…'), countriesView(findings.countries));
    leadTo(status);
  } else {
    const { games, details } = reply;
    byId('among-games').replaceWith(gamesView('places' in games ? games : played.showError(games)));
    result.append(detailsView(details));
    working.hidden = true;
  }
}

function showReading(reading: Reading): void {
  const { columns, questions, notes } = reading;
  choices.offer(columns);
  grid.show(reading, (answers.options.kind ?? 'people') !== 'people');
  ask(questions);
  if (notes) {
    const table = source.current();
    const from = table instanceof File ? [`From the file ${table.name}.`] : [];
    result.append(notesView([...from, ...notes], () => grid.pointAtAmounts()));
    status.textContent = 'Measuring…';
  } else if (questions.every(({ remedies }) => remedies.length === 0)) stopAt(problem);
  else
    stopAt(problem, `there ${questions.length === 1 ? 'is' : 'are'} ${counted(questions.length, 'thing')} to settle`);
}

function ask(questions: Question[]): void {
  showQuestions(questions, source.box(), (answer) => {
    answers.give(answer);
    measure();
  });
}

function refuse({ field, message }: Refusal): void {
  result.replaceChildren();
  const words = capitalised(message);
  const isByField = field !== undefined && showFieldError(field, words);
  ask(isByField ? [] : [{ problem: words, remedies: [] }]);
  stopAt(isByField ? byId(field) : problem);
}

/** What stands in the way may be a screen or more above, so the status points to it. */
function stopAt(place: HTMLElement, words = 'see why'): void {
  const first = place.querySelector<HTMLElement>('button, input, select') ?? place;
  const link = element('a', { href: `#${place.id}` }, words);
  link.addEventListener('click', (event) => {
    event.preventDefault();
    first.focus();
  });
  leadTo(first);
  finish('Nothing is measured yet: ', link, '.');
}

function finish(...words: (string | Node)[]): void {
  working.hidden = true;
  status.replaceChildren(...words);
  leadTo(status);
}

function leadTo(place: HTMLElement): void {
  if (isAwaited) place.focus();
  isAwaited = false;
}

byId('game-played').addEventListener('change', update);
byId('rules').addEventListener('submit', (event) => {
  event.preventDefault();
  measure();
});
byId('undo').addEventListener('click', () => {
  answers.options = {};
  measure();
});
byId('stop').addEventListener('click', () => {
  engine.stop();
  result.replaceChildren();
  isAwaited = true;
  finish('Stopped. Press Measure to start again.');
});
byId('example').addEventListener('click', () => {
  const mine = source.current();
  const isTyped = typeof mine === 'string' && ![EXAMPLE.text, ''].includes(mine);
  if (isTyped && !confirm('Replace your table with the example?')) return;
  source.paste(EXAMPLE.text);
  answers.options = { by: EXAMPLE.by };
  played.fill(EXAMPLE.played);
  countries.offer('wealth');
  measure();
});
