/** Makes a notebook's page live. On the site, browser/go-live.ts loads this, after the notebook's own script. */

import { listed } from '../../../input/text.js';
import { describesOriginalRun, markedChanged } from '../../../notebook/parameters/original-run.js';
import { parametersOf, withValues } from '../../../notebook/parameters/parameters.js';
import { isRunnable, languageOf } from '../../../notebook/running/ipynb-facts.js';
import { notebookJson } from '../../../notebook/running/ipynb-json.js';
import { download } from '../../../notebook/saving/download.js';
import { element } from '../../forms/dom.js';
import { liveGlobals, type Work } from '../data.js';
import type { Files } from '../file-paths.js';
import { dataIn } from '../one-file.js';
import { changesIn, departsFrom, withPlainLineEnds } from './changes.js';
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

const { site } = liveGlobals();
const data = withPlainLineEnds(site?.data ?? dataIn(document));
const areChecked = site !== undefined && !data.opensFiles;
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
    runner.say('');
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
    tell: (status) => runner.say(status),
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

function show(work: Work, changedFrom?: number): void {
  view.show(work);
  runner.begin({ areChecked, changedFrom });
  markProse();
}

function markProse(): void {
  view.markProse(departsFrom(view.work(), keeper.original));
}

function edit(): void {
  main.classList.add('editing');
  tools.querySelector('#go-live')?.remove();
  Object.assign(tools.querySelector('#show-code') ?? {}, { checked: true });
  view.unfold();
}

const areFormsRead = (): boolean => view.codeCells().every(({ form }) => form?.check() ?? true);

function mayRun(): boolean {
  const { notebook } = view.work();
  if (isRunnable(notebook)) return areFormsRead();
  runner.say(`This notebook is written in ${languageOf(notebook)}, and the page runs only TypeScript.`);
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

/** An .ipynb cannot hold the files that it imports. Those that were edited come with it, or it would give other numbers. */
function saveNotebook(): void {
  const { fileName, notebook, files } = workAsSeen();
  void download({ path: fileName, text: notebookJson(notebook) });
  const edited = Object.entries(files).filter(([path, text]) => text !== keeper.original.files[path]);
  for (const [path, text] of edited) void download({ path, text });
  // A browser may block all downloads but the first, and does not say so.
  if (edited.length === 0) keeper.hasDownloaded();
  const names = Object.keys(files);
  if (names.length > 0) runner.say(`To run in Jupyter, it needs ${listed(names)}, from the top of this page.`);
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
  const present = view.files();
  const { files } = withPlainLineEnds({ ...view.work(), files: { ...present, ...added } });
  const replaced = Object.keys(present).filter((name) => files[name] !== present[name]);
  if (replaced.length > 0 && !confirm(`Replace this page's ${listed(replaced)}, with any changes that you made here?`))
    return;
  show({ ...workAsSeen(), files }, replaced.length > 0 ? 0 : undefined);
  keeper.changed();
}

tools.querySelector('#go-live')?.addEventListener('click', () => {
  edit();
  help.focus({ preventScroll: true });
});
addEventListener('keydown', (event) => event.key === '.' && (event.ctrlKey || event.metaKey) && runner.stop());
if (data.opensFiles) {
  const open = (work: Work): void => keeper.open(withPlainLineEnds(work), 'Nothing runs until you ask.');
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
runner.begin({ areChecked });
keeper.start();
for (const { form } of view.codeCells()) form?.catchUp();
