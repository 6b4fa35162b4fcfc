import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { escapeHtml } from '../../notebook/display/html.js';
import { PACKAGE_ROOT } from '../../notebook/paths.js';
import { assetUrl } from '../assets.js';
import { STYLE } from '../forms/style.js';
import { sitePage } from '../shell.js';
import { SCREEN_STYLE } from './style.js';
import { TABLE_STYLE } from './table/style.js';

/** main.ts, bundled. */
const BUNDLE = join(PACKAGE_ROOT, 'dist/site/playground/bundle.js');
const SCRIPT = 'playground.js';

function chart(name: string, tab: string, title: string, note: string): string {
  return `<label class="tab"><input type="radio" name="chart"${name === 'lorenz' ? ' checked' : ''}>${tab}</label>
<figure class="${name}"><figcaption><b>${title}</b> ${note}</figcaption><div id="${name}-chart" role="img"></div></figure>`;
}

const BODY = `<noscript><h1>Playground</h1><p class="notice">The playground needs JavaScript. Without it, you can still
<a href="api/game?format=text">get a game as text</a>.</p></noscript>
<p id="ignored" class="notice"></p>
<section id="human-table" aria-label="Your game"></section>
<div id="screen" class="empty" hidden>
<form id="rules" aria-label="Rules" novalidate>
<button hidden></button>
<button id="new-dice" type="button" class="quiet">New dice</button>
</form>
<div id="view">
<div id="headline">
<h1>Playground</h1>
<p id="status" role="status"></p>
<p id="problem" class="error" role="alert"></p>
</div>
<div id="pinned">
<p id="working" class="ask" hidden><span>Playing round <span id="reached"></span>…</span> <button id="stop" type="button">Stop</button></p>
<p id="restart" class="ask" role="alert" hidden>Other rules need a new game, and you are in the middle of one.
<button id="new-game" type="button">Start a new game</button>
<button id="keep-game" type="button" class="quiet">Keep my game</button></p>
<section id="result" aria-label="Result">
<dl id="measures"></dl>
<div id="charts">
${chart('wealth', 'Wealth', 'Wealth by player', '<span>Press a bar to follow that player.</span> <span id="crosses">✕ went bankrupt</span>')}
${chart('lorenz', 'Lorenz curve', 'Lorenz curve', '<span>Dashed: all equal</span>')}
${chart('gini', 'Gini by round', 'Gini by round', '<span id="band-note"></span>')}
</div>
</section>
</div>
<section id="people" aria-label="People">
<p id="following"><label for="follow">Follow</label> <select id="follow"></select> <span id="standing"></span></p>
<details><summary>Names</summary>
<textarea id="names" rows="5" spellcheck="false" aria-label="Names" aria-describedby="names-error names-hint"></textarea>
<p id="names-error" class="hint error" role="alert"></p>
<p id="names-hint" class="hint">Paste a name on each line. They stay in this browser. <b id="names-note"></b></p>
</details>
<p class="hint"><span id="measures-note"></span> <span id="gaps-note"></span></p>
</section>
</div>
</div>
<div id="below">
<section id="bots-table" aria-label="The game's story"></section>
<div id="many"></div>
<div id="paths"></div>
<div id="links"></div>
</div>`;

/** playground.html and its script, by their addresses within the site. */
export function playgroundFiles(): [name: string, content: string][] {
  // Ours come first, so that the form works while Plotly is still on its way.
  const scripts = [SCRIPT, assetUrl('figures.js'), assetUrl('plotly.js')].map(
    (url) => `<script defer src="${escapeHtml(url)}"></script>`,
  );
  const page = sitePage({
    title: 'Playground',
    description: 'Play Monopoly under your own rules, and watch how unequal luck alone makes the players.',
    head: [`<style>${STYLE}${SCREEN_STYLE}${TABLE_STYLE}</style>`, ...scripts].join('\n'),
    body: BODY,
  });
  return [
    [SCRIPT, readFileSync(BUNDLE, 'utf8')],
    ['playground.html', page],
  ];
}
