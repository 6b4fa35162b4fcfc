import { FONT } from '../../../charts/drawing/style.js';

const GROUP_COLOURS = {
  brown: '#8b5a2b',
  'light-blue': '#9fd8f5',
  pink: '#d9399a',
  orange: '#f7941d',
  red: '#e02020',
  yellow: '#f9e21e',
  green: '#1a9e4b',
  'dark-blue': '#1747b5',
  railroad: '#3a3f45',
  station: '#3a3f45',
  utility: '#b4b4b4',
};

const COLOURS = Object.entries(GROUP_COLOURS)
  .map(([group, colour]) => `[data-group="${group}"] { --group: ${colour}; }`)
  .join('\n');

const PIECES = `
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.token { display: inline-grid; flex: none; place-content: center; width: 18px; height: 18px; border: 1.5px solid var(--ink); border-radius: 50%; color: #000; background: var(--tint); font-size: 11px; font-weight: 700; line-height: 1; }
.token::before { content: attr(data-seat); }
.token.jailed { border-radius: 0; border-width: 3px; border-style: double; }
.swatch { display: inline-block; flex: none; width: 10px; height: 14px; border: 1px solid #0006; border-radius: 2px; background: var(--group); }
.swatch.mortgaged { background: linear-gradient(to bottom right, var(--group) 50%, #fff 50%); }
.deed { margin-top: 0.6rem; padding: 0.35rem 0.6rem; border: 1px solid var(--line); border-left: 14px solid var(--group); border-radius: 6px; background: #fff; font-size: 0.85rem; }
.deed p { margin: 0; }`;

const QUESTION = `
.question, .ending { padding: 0.8rem 1rem; border: 1px solid var(--line); border-radius: 8px; background: var(--shade); overflow-wrap: anywhere; }
.when { display: flex; align-items: center; gap: 0.4rem; margin: 0; color: var(--muted); font-size: 0.85rem; }
#question { min-height: 2lh; margin: 0.3rem 0 0; font-size: 1.1rem; font-weight: 600; }
.question .actions { gap: 0.5rem; margin: 0.5rem 0 0; }
.question .actions:empty { margin: 0; }
.question summary { padding: 0.7rem 0; }
.question .note, .question .rules { margin: 0.5rem 0 0; font-size: 0.9rem; }
.on-deeds .actions { margin: 0 0 0.3rem; gap: 0.3rem; }
.on-deeds button { display: flex; flex: 1 1 100%; align-items: center; gap: 0.5rem; padding: 0 0.6rem; font-size: 0.9rem; text-align: left; }
.reply, .ruin { margin: 0.6rem 0; padding: 0.5rem 0.7rem; border-left: 4px solid var(--accent); background: #fff; }
.ruin { border-color: var(--error); }
.reply > p { margin: 0; }
.reply button { padding: 0.3rem 0.7rem; font-size: 0.9rem; text-align: left; }
.deal p { margin: 0.4rem 0; }
.deal .error { font-size: 0.9rem; }
.deal .inline { display: flex; align-items: center; gap: 0.5rem; max-width: 20rem; }
.deal .inline label { flex: none; align-self: center; font-size: 0.85rem; }
.deal .inline :is(input, select) { flex: 1; width: 0; }
.deal .tick { gap: 0.35rem; }
.sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 12rem), 1fr)); gap: 0.4rem 1rem; }`;

const ENDING = `
:is(h2, h3) { margin: 0.9rem 0 0.3rem; font-size: 1rem; }
.ending h2 { margin-top: 0; font-size: 1.2rem; }
.ending > p { margin-block: 0.5rem; }
.moments { margin: 0; padding: 0; font-size: 0.9rem; list-style: none; }
.moments li { margin-bottom: 0.6rem; padding-left: 0.6rem; border-left: 3px solid var(--accent); }
.moments .fatal { border-color: var(--error); }
.moments p { margin: 0.15rem 0 0; color: var(--muted); }
.account .scrolls { margin: 0; }
.account :is(th, td) { padding: 0.2rem 0.4rem; font-size: 0.85rem; text-align: right; white-space: nowrap; }
.account tbody th { position: sticky; left: 0; min-width: 9rem; background: #fff; font-weight: inherit; text-align: left; white-space: normal; }
.account .token { display: grid; margin-left: auto; }
.account table { width: 100%; }
.account .held { font-weight: 700; }`;

/** The reversed column keeps the newest events in view, with no script. */
const MIDDLE = `
.middle { display: grid; gap: 0.75rem; }
.news { display: flex; flex-direction: column-reverse; max-height: 24rem; overflow-y: auto; font-size: 0.875rem; overflow-wrap: anywhere; }
.news > div { flex: none; margin-bottom: auto; }
.news h3 { margin: 0.3rem 0 0.2rem; border-bottom: 2px solid var(--accent); color: var(--accent); font-size: 0.875rem; }
.news ol, .holdings { margin: 0; padding: 0; list-style: none; }
.news li { display: flex; gap: 6px; padding: 1px 4px 1px 0; }
.news .follows { padding-left: 24px; }
.news .round { color: var(--muted); font-size: 0.75rem; font-weight: 600; }
.news b { margin-left: auto; white-space: nowrap; }
.gain { color: #0b6b35; }
.loss { color: var(--error); }
.earlier, .earlier b, .holdings .out { color: var(--muted); font-weight: 400; }
.earlier .token, .out .token { opacity: 0.45; }
.holdings { display: grid; grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr)); align-content: start; gap: 0.4rem 0.75rem; font-size: 0.8rem; line-height: 1.25; }
.holdings li { position: relative; min-width: 0; }
.holdings p { margin: 0; }
.who { display: flex; align-items: center; gap: 0.3rem; color: var(--muted); white-space: nowrap; }
.who b { overflow: hidden; color: var(--ink); font-size: 0.875rem; text-overflow: ellipsis; }
.people > .hint { margin-top: 0.6rem; }
.swatches { display: flex; flex-wrap: wrap; gap: 1px; }`;

/** Two columns of squares, for a narrow screen. */
const BOARD = `
.board { display: grid; grid-template-columns: 1fr 1fr; gap: 1px; margin: 0; padding: 1px; font: 12px / 1.1 ${FONT.family}; list-style: none; }
.board li { position: relative; grid-area: var(--in-columns); min-width: 0; box-shadow: 0 0 0 1px #9aa3ad; background: #fff; }
.board li.mortgaged { background: repeating-linear-gradient(135deg, #fff 0 4px, #dfe3e7 4px 6px); }
.board .at-stake { z-index: 1; outline: 3px solid var(--ink); }
.face { display: grid; grid-template: "band name tokens" 1fr "band amount tokens" auto / 26px minmax(0, 1fr) auto; height: 100%; min-height: 32px; }
.band { display: flex; flex-wrap: wrap; grid-area: band; place-content: center; gap: 2px; background: var(--group); }
.house { width: 9px; height: 9px; border: 1px solid #000; border-radius: 4px 4px 0 0; background: #fff; }
.hotel { padding: 0 6px; outline: 1px solid #000; color: #000; background: #fff; font-size: 9px; font-weight: 700; line-height: 1; }
.face .name { grid-area: name; padding: 2px 3px 0; overflow: hidden; overflow-wrap: normal; text-overflow: ellipsis; }
.tokens { display: flex; grid-area: tokens; align-items: center; justify-content: center; min-width: 0; }
.tokens .token { box-shadow: 0 1px 2px #0008; }
.tokens:has(:nth-child(4)) .token + .token { margin-left: -6px; }
.tokens:has(:nth-child(6)) .token + .token { margin-left: -11px; }
.amount { grid-area: amount; padding: 1px 3px; overflow: hidden; color: var(--muted); white-space: nowrap; }
.amount[data-owner] { display: flex; justify-content: space-between; gap: 2px; color: #000; background: var(--tint); }
.amount[data-owner]::before { content: "P" attr(data-owner); font-weight: 700; }`;

/** Given room, the board is a ring with the news and the players inside it, and then the question goes beside it. */
const LAYOUT = `
.table-layout { display: grid; grid-template-columns: minmax(0, 1fr); align-items: start; gap: 0.75rem 1rem; }
@container (width < 680px) {
  .earlier li:nth-last-child(n + 3) { display: none; }
}
@container (width >= 680px) {
  .middle { grid-template-columns: minmax(0, 1fr) 11.5rem; }
  .has-board { --height: clamp(560px, 100vh - 130px, 700px); grid-template-areas: "ask" "board"; }
  .has-board > :is(.question, .ending) { grid-area: ask; }
  .has-board > :is(.middle, .board) { grid-area: board; height: var(--height); }
  .has-board > .middle { grid-template-rows: minmax(0, 1fr); padding: calc(var(--height) / 11 + 8px) calc(100% / 11 + 10px); }
  .has-board :is(.news, .people) { max-height: none; overflow-y: auto; }
  .board { grid-template: repeat(11, minmax(0, 1fr)) / repeat(11, minmax(0, 1fr)); font-size: 10.5px; pointer-events: none; }
  .board li { grid-area: var(--in-ring); pointer-events: auto; }
  .face { grid-template: "band" auto "name" minmax(0, 1fr) "amount" auto / minmax(0, 1fr); text-align: center; }
  .band { height: 11px; }
  .face .name { padding: 1px 0 0; }
  .tokens { grid-area: name; align-self: end; height: 16px; }
  .mortgaged .amount { padding-inline: 2px; font-size: 9.5px; }
  .amount:empty { padding: 0; }
}
@container (width >= 960px) {
  .has-board { grid-template-columns: minmax(0, 1fr) clamp(19rem, 100% - 49rem, 36%); grid-template-areas: "board ask" "account ask"; grid-template-rows: auto 1fr; }
  .has-board > .account { grid-area: account; }
  .has-board:has(> .question) { grid-template-areas: "board ask"; grid-template-rows: auto; }
  .has-board > .question ~ :is(.middle, .board) { position: sticky; top: 0.5rem; }
}`;

/** What the table adds to the style of a page with forms. It is nested, so its short names reach nothing else. */
export const TABLE_STYLE = `
.game-table { container-type: inline-size; margin-bottom: 1rem; line-height: 1.35; scroll-margin-top: 0.5rem;
${[COLOURS, PIECES, QUESTION, ENDING, MIDDLE, BOARD, LAYOUT].join('\n')}
}
`;
