import { escapeHtml } from '../../notebook/display/html.js';
import { assetUrl } from '../assets.js';
import { OPENING_PLAYERS, openingHistory, openingParts, playgroundAddress } from './opening-game.js';

/** The game that opens the front page, at its last round. main.ts adds the controls. */
export function openingHtml(): string {
  const history = openingHistory(OPENING_PLAYERS);
  const { curve, gini, halves } = openingParts(history, history.length - 1);
  return `<section id="opening" aria-label="A game of pure luck">
<p>All start equal on a ring of 100 squares. Dice decide who owns each, and who pays rent. The bankrupt play on.</p>
<div id="curve">${curve}</div>
<div id="gini-label">Gini <b id="gini">${gini}</b></div>
<div id="reading">
<div id="opening-controls"></div>
<p id="halves">${halves}</p>
<p class="aside">The <b>Lorenz curve</b> lines the players up from poorest to richest, and shows how much of the money the poorest quarter, half and so on have.</p>
<p class="aside">The <b>Gini coefficient</b> measures the shaded gap: it is 0 when all are equal, and nears 1 when one player has everything.</p>
<p><a id="more-rules" href="${escapeHtml(playgroundAddress(OPENING_PLAYERS))}">Change this game's rules in the playground</a></p>
</div>
</section>
<script async src="${assetUrl('front.js')}"></script>`;
}
