/** Makes a notebook's page live. On the site, browser/go-live.ts loads this, after the notebook's own script. */

import { describesOriginalRun, markedChanged } from '../../../notebook/parameters/original-run.js';
import { parametersOf, withValues } from '../../../notebook/parameters/parameters.js';
import { isRunnable, languageOf } from '../../../notebook/running/ipynb-facts.js';
import { notebookJson } from '../../../notebook/running/ipynb-json.js';
import { download } from '../../../notebook/saving/download.js';
import { element } from '../../forms/dom.js';
import { liveGlobals, type Work } from '../data.js';
import type { Files } from '../file-paths.js';
import { dataIn } from '../one-file.js';
import { changesIn, departsFrom } from './changes.js';
import type { LiveCode } from './code-cell.js';
import { Engine } from './engine.js';
import { Keeper } from './keeper.js';
import { NotebookView } from './notebook-view.js';
import { openingButtons } from './open-files.js';
import type { ParametersForm } from './parameters-form.js';
import type { RunnableCell } from './results.js';
import { Runner } from './runner.js';
import { savePage } from './save-page.js';
import { share } from './share.js';
import { createToolbar } from './toolbar.js';

const HELP = `Change any code and press its Run button, or Shift+Enter. The cells above run first if they need to, and
Ctrl+. stops. All of it happens in your browser, which also keeps your changes. Types are not checked here, so a
misspelt field reads as undefined.`;

const data = liveGlobals().site?.data ?? dataIn(document);
const main = document.querySelector('main') as HTMLElement;
const tools = main.querySelector('.tools') as HTMLElement;
const help = element('p', { class: 'live-help', tabindex: '-1' }, HELP);
const [notice, otherDrafts] = [element('p', { role: 'status' }), element('div')];

const toolbar = createToolbar({
  'Run all': () => runAll(),
  Stop: () => runner.stop(),
  Reset: () => keeper.reset(),
  Share: openShare,
  Download: saveNotebook,
});
// Early in the page, so that the keyboard reaches it before the cells.
tools.after(help, element('div', { class: 'live-notices' }, notice, otherDrafts), toolbar.element);
// From now on there is one Download, which gives what the reader sees.
tools.querySelector('a[download]')?.remove();

const view = new NotebookView(main.querySelector(':scope > .cells') as HTMLElement, data, {
  run: (cell) => mayRun() && runner.runThrough(cell, revealError),
  runAll: () => runAll(),
  submit: runAll,
  parameters: () => parametersOf(keeper.original.notebook.cells),
  changed() {
    runner.refresh();
    markProse();
    keeper.changed();
  },
});
const runner = new Runner(view, () => new Engine(), toolbar.show);
const keeper: Keeper = new Keeper(
  data,
  {
    work: () => view.work(),
    show,
    setValues(values) {
      for (const cell of view.codeCells()) if (cell.form) cell.write(withValues(cell.source, values));
    },
    edit,
    runAll: () => runAll(view.codeCells().find(({ form }) => form)?.form),
    warn: toolbar.warn,
  },
  notice,
  otherDrafts,
);

function show(work: Work, status: string): void {
  view.show(work);
  runner.begin(status);
  markProse();
}

function markProse(): void {
  view.markProse(departsFrom(view.work(), keeper.original));
}

function edit(): void {
  main.classList.add('editing');
  tools.querySelector('#go-live')?.remove();
  Object.assign(tools.querySelector('#show-code') ?? {}, { checked: true });
  for (const fold of main.querySelectorAll<HTMLDetailsElement>('.cell > details.code')) fold.open = true;
}

const areFormsRead = (): boolean => view.codeCells().every(({ form }) => form?.check() ?? true);

function mayRun(): boolean {
  const { notebook } = view.work();
  if (isRunnable(notebook)) return areFormsRead();
  runner.begin(`This notebook is written in ${languageOf(notebook)}, and the page runs only TypeScript.`);
  return false;
}

function revealError(cell: RunnableCell): void {
  (cell as LiveCode).revealError();
}

/** A failure is told in the `form` that was used, since a value is its likely cause. */
function runAll(form?: ParametersForm): void {
  if (mayRun()) runner.runAll((cell, { evalue }) => (form ? form.say(evalue) : revealError(cell)));
}

/** Faded outputs are left out, since a file could not show that they are out of date. */
function workAsSeen(): Work {
  const work = view.work(runner.currentCells());
  const isProseOld = work.notebook.cells.some(describesOriginalRun) && departsFrom(work, keeper.original);
  return isProseOld ? { ...work, notebook: markedChanged(work.notebook) } : work;
}

function saveNotebook(): void {
  const { fileName, notebook } = workAsSeen();
  keeper.hasDownloaded();
  void download({ path: fileName, text: notebookJson(notebook) });
}

function openShare(): void {
  if (!areFormsRead()) return;
  const current = runner.currentCells();
  share({
    ...changesIn(view.work(), keeper.original),
    isOwn: data.opensFiles === true,
    lacksResults: view.codeCells().some((cell) => cell.source.trim() && !current.has(cell)),
    saveNotebook,
    savePage: () => savePage(workAsSeen(), data).then(() => keeper.hasDownloaded()),
  });
}

function addFiles(added: Files): void {
  const isAnyReplaced = Object.keys(added).some((name) => Object.hasOwn(view.files(), name));
  const work = isAnyReplaced ? view.work() : workAsSeen();
  show({ ...work, files: { ...work.files, ...added } }, '');
  keeper.changed();
}

tools.querySelector('#go-live')?.addEventListener('click', () => {
  edit();
  help.focus({ preventScroll: true });
});
addEventListener('keydown', (event) => event.key === '.' && (event.ctrlKey || event.metaKey) && runner.stop());
if (data.opensFiles) {
  const open = (work: Work): void => keeper.open(work, 'Nothing runs until you ask.');
  tools.append(
    openingButtons({
      open,
      openBlank: () => keeper.open(data, ''),
      addFiles,
      refuse: (cause) => keeper.say(cause, true),
    }),
  );
  edit();
}
runner.begin('');
keeper.start();
for (const { form } of view.codeCells()) form?.catchUp();
