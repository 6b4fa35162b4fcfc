import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ColumnOption, Kind } from '../../data/options.js';
import { escapeHtml } from '../../notebook/display/html.js';
import { PACKAGE_ROOT } from '../../notebook/paths.js';
import { countriesOf, type Holding } from '../../report/countries.js';
import { assetUrl } from '../assets.js';
import { STYLE as FORM_STYLE } from '../forms/style.js';
import { sitePage } from '../shell.js';
import { COLUMN_ROLES } from './roles.js';
import { STYLE } from './style.js';

/** main.ts, bundled. */
const BUNDLE = join(PACKAGE_ROOT, 'dist/site/your-data/bundle.js');
const SCRIPT = 'your-data.js';

/** The browser itself then holds the page to its promise. */
const POLICY = "connect-src 'none'; form-action 'none'; img-src data: blob:";

function field(id: string, label: string, control: string, hint: string): string {
  return `<div class="field"><label for="${id}">${label}</label><div>${control.replace('>', ` id="${id}" aria-describedby="${id}-error ${id}-hint">`)}
<p class="hint error" id="${id}-error"></p><p class="hint" id="${id}-hint">${hint}</p></div></div>`;
}

function optionsOf(choices: string[][]): string {
  return choices.map(([value, text]) => `<option value="${value}">${escapeHtml(text)}</option>`).join('');
}

function menu(choices: Record<string, string> = {}): string {
  return `<select>${optionsOf(Object.entries(choices))}</select>`;
}

function columnMenus(...options: ColumnOption[]): string {
  return options
    .map((option) => field(option, COLUMN_ROLES[option].label, menu(), COLUMN_ROLES[option].hint))
    .join('\n');
}

/** For the menu of countries, which holds one list at a time. */
function countryList(of: Holding): string {
  const countries = countriesOf(of, 'all').sort((a, b) => a.name.localeCompare(b.name, 'en'));
  const choices = [
    ['', 'Add a country…'],
    ['all', `All ${countries.length} countries`],
    ...countries.map(({ code, name, year }) => [code, `${name}, ${year}`]),
  ];
  return `<template id="${of}-countries">${optionsOf(choices)}</template>`;
}

const KINDS: Record<Kind, string> = {
  people: 'A person',
  shares: 'A group, with its share',
  cumulative: 'A cumulative share',
  brackets: 'A bracket of amounts',
};
const [WEALTHS, INCOMES] = (['wealth', 'income'] as const).map((of) => countriesOf(of, 'all').length);

const BODY = `<h1>Your data</h1>
<p class="lead">Paste what each person ended with, or a published table of shares, and see how unequal it is beside simulated games and real countries.
It all happens in this browser: your table is not sent anywhere, and is not kept.</p>
<noscript><p class="notice">This page needs JavaScript.</p></noscript>
<form id="rules" aria-label="Your table" novalidate autocomplete="off">
<div><label for="pasted">Paste a table from a spreadsheet, or type one</label>
<textarea id="pasted" wrap="off" spellcheck="false" autocapitalize="off"></textarea>
<div id="problem" role="alert" tabindex="-1"></div></div>
<div><label for="file">Or choose a CSV or .xlsx file, or drop it here</label>
<input id="file" type="file" accept=".csv,.tsv,.txt,.xlsx,text/*"></div>
<p class="actions"><button id="example" type="button" class="quiet">Try an invented class</button></p>
<section id="as-read" aria-labelledby="as-read-title" hidden><h2 id="as-read-title">Your table, as it was read</h2>
<p class="hint"><span id="table-size"></span> Press a row or a column's heading to change what it is taken for. With a keyboard, use the arrows and Enter.</p>
<div id="grid"></div><p id="undrawn" class="hint"></p></section>
<p id="answered" class="actions" hidden><span id="answers"></span><button id="undo" type="button" class="quiet">Undo my answers</button></p>
<fieldset id="choices" hidden><legend>What the table holds</legend>
<div class="fields">
${columnMenus('column', 'by')}
${field('kind', 'Each row is', menu(KINDS), 'Published tables seldom have a row for each person.')}
</div>
<details><summary>Weights, surveys and more</summary><div class="fields">
${columnMenus('weights', 'clusters', 'strata', 'rounds', 'before')}
${field('encoding', 'Encoding of the file', '<input autocapitalize="off">', 'If names look wrong: windows-1251, shift_jis and so on.')}
</div></details></fieldset>
<fieldset id="beside"><legend>Beside which countries?</legend>
<div class="fields">
${field('of', 'The amounts are', menu({ wealth: 'Wealth', income: 'Income' }), `There are figures for ${INCOMES} countries' income, and ${WEALTHS} countries' wealth.`)}
${field('country', 'Countries', menu(), 'Add one or more. Until you do, a few are shown.')}
</div><p id="countries" class="actions"></p></fieldset>
<fieldset id="game-played"><legend>If this was a game, what was played?</legend>
<p id="link-note" class="error"></p>
${field('played', 'Rounds played', '<input inputmode="numeric">', 'A round is one turn for each player.')}
</fieldset>
<p class="actions"><button>Measure</button></p>
</form>
<dialog id="role" aria-labelledby="role-title"></dialog>
${countryList('wealth')}${countryList('income')}
<p id="status" role="status" tabindex="-1"></p>
<p id="working" hidden><progress aria-label="Progress"></progress><button id="stop" type="button" class="quiet">Stop</button></p>
<section id="result" aria-label="Result"></section>
<p class="aside">The manual says <a href="manual-your-data.html">how tables are read</a> and
<a href="manual-measures.html">what each measure means</a>.</p>`;

/** The page and its script, by their addresses within the site. */
export function yourDataFiles(): [name: string, content: string][] {
  const scripts = [SCRIPT, assetUrl('plotly.js'), assetUrl('figures.js')].map(
    (url) => `<script defer src="${escapeHtml(url)}"></script>`,
  );
  const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  const page = sitePage({
    title: 'Your data',
    description: 'Paste a table of wealth, and get its Lorenz curve, its Gini and its place among games and countries.',
    head: [policy, `<style>${FORM_STYLE}${STYLE}</style>`, ...scripts].join('\n'),
    body: BODY,
  });
  return [
    [SCRIPT, readFileSync(BUNDLE, 'utf8')],
    ['your-data.html', page],
  ];
}
