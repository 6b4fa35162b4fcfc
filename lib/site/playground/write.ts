import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { escapeHtml } from '../../notebook/display/html.js';
import { PACKAGE_ROOT } from '../../notebook/paths.js';
import { assetUrl } from '../assets.js';
import { STYLE } from '../forms/style.js';
import { sitePage } from '../shell.js';

/** main.ts, bundled. */
const BUNDLE = join(PACKAGE_ROOT, 'dist/site/playground/bundle.js');
const SCRIPT = 'playground.js';

const BODY = `<h1>Playground</h1>
<p class="lead">Set the rules and let the dice decide. This page's address replays the game, so you can share it.</p>
<noscript><p class="notice">The playground needs JavaScript. Without it, you can still
<a href="api/game?format=text">get a game as text</a>.</p></noscript>
<p id="needs-server" class="notice" hidden>The playground needs its server, and this page was opened as a file.
Run <code>npm run serve</code> in the project's folder, or <code>monopoly serve</code> if you installed the package,
and open the address that it prints.</p>
<form id="rules" aria-label="Rules" novalidate hidden>
<p class="actions"><button>Play</button> <button id="new-seed" class="quiet">Play with a new seed</button></p>
</form>
<p id="ignored" class="notice"></p>
<p id="problem" class="error" role="alert"></p>
<p id="status" role="status"></p>
<section id="result" aria-label="Result"></section>`;

/** playground.html and its script, by their addresses within the site. */
export function playgroundFiles(): [name: string, content: string][] {
  // Ours come first, so that the form works while Plotly is still on its way.
  const scripts = [SCRIPT, assetUrl('figures.js'), assetUrl('plotly.js')].map(
    (url) => `<script defer src="${escapeHtml(url)}"></script>`,
  );
  const page = sitePage({
    title: 'Playground',
    description: 'Play Monopoly under your own rules, and see how unequal luck alone makes the players.',
    head: [`<style>${STYLE}</style>`, ...scripts].join('\n'),
    body: BODY,
  });
  return [
    [SCRIPT, readFileSync(BUNDLE, 'utf8')],
    ['playground.html', page],
  ];
}
