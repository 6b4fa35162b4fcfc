import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { escapeHtml } from '../../notebook/display/html.js';
import { PACKAGE_ROOT } from '../../notebook/paths.js';
import { assetUrl } from '../assets.js';
import { STYLE as FORM_STYLE } from '../forms/style.js';
import { sitePage } from '../shell.js';

/** main.ts, bundled. */
const BUNDLE = join(PACKAGE_ROOT, 'dist/site/your-data/bundle.js');
const SCRIPT = 'your-data.js';

/** The browser itself then holds the page to its promise. */
const POLICY = "connect-src 'none'; form-action 'none'; img-src data: blob:";

const STYLE = `
#pasted { height: 11rem; padding: 0.5rem; font: 1rem / 1.4 ui-monospace, monospace; white-space: pre; tab-size: 12; }
#file { max-width: 22rem; padding: 0.45rem; }
#rules > * + * { margin-top: 1rem; }
#rules.dropping { outline: 3px dashed var(--accent); }
#rules legend { margin-bottom: 0.4rem; font-size: 1.1rem; }
#game-played > .field { display: block; max-width: 16rem; margin-top: 0.75rem; }
#game-played:has(#game [value=""]:checked) :is(#game-note, #main-fields, #more),
#game-played:has(#game [value=""]:checked) > .field { display: none; }
#link-note { margin: 0; }
#verdict { font-weight: 600; }
#result caption { font-weight: 400; }
#result monopoly-figure { min-height: 0; }
#result button { font-size: 0.9rem; }
#result ul { padding-left: 1.2rem; font-size: 0.95rem; }
#remedies button { padding-block: 0.4rem; overflow-wrap: anywhere; }
progress { width: 12rem; margin-right: 0.75rem; vertical-align: middle; }`;

function field(id: string, label: string, control: string, hint: string): string {
  return `<div class="field"><label for="${id}">${label}</label><div>${control.replace('>', ` id="${id}" aria-describedby="${id}-error ${id}-hint">`)}
<p class="hint error" id="${id}-error"></p><p class="hint" id="${id}-hint">${hint}</p></div></div>`;
}

const MENU = '<select></select>';
const KINDS = '<select><option value="wealth">Wealth</option><option value="income">Income</option></select>';

const BODY = `<h1>Your data</h1>
<p class="lead">Paste what each person ended with, and see how unequal it is beside simulated games and real countries.
It all happens in this browser: your table is not sent anywhere, and is not kept.</p>
<noscript><p class="notice">This page needs JavaScript.</p></noscript>
<form id="rules" aria-label="Your table" novalidate autocomplete="off">
<div><label for="pasted">Paste a table from a spreadsheet, with a row for each person</label>
<textarea id="pasted" wrap="off" spellcheck="false" autocapitalize="off"></textarea></div>
<div><label for="file">Or choose a CSV or .xlsx file, or drop it here</label>
<input id="file" type="file" accept=".csv,.tsv,.txt,.xlsx,text/*"></div>
<p class="actions"><button id="example" type="button" class="quiet">Try an invented class</button></p>
<p id="problem" class="error" role="alert"></p>
<p id="remedies" class="actions"></p>
<fieldset id="choices" hidden><legend>What the columns hold</legend>
<div class="fields">
${field('column', 'Amounts', MENU, 'What each person has.')}
${field('by', 'Groups', MENU, 'Such as the table that each sat at.')}
${field('of', 'The amounts are', KINDS, 'Countries are compared on the same.')}
</div>
<details><summary>More columns</summary><div class="fields">
${field('rounds', 'Rounds of each group', MENU, 'If they played for different lengths.')}
${field('weights', 'Weights', MENU, 'How many people each row stands for.')}
${field('before', 'Earlier amounts', MENU, 'To see who stays rich.')}
${field('encoding', 'Encoding of the file', '<input autocapitalize="off">', 'If names look wrong: windows-1251, shift_jis and so on.')}
</div></details></fieldset>
<fieldset id="game-played"><legend>If this was a game, what was played?</legend>
<p id="link-note" class="error"></p>
${field('played', 'Rounds played', '<input inputmode="numeric">', 'A round is one turn for each player.')}
</fieldset>
<p class="actions"><button>Measure</button> <button id="undo" type="button" class="quiet" hidden>Undo my answers</button></p>
</form>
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
