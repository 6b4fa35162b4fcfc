/** What the page adds to the style of forms. */
export const STYLE = `
#pasted { height: 11rem; padding: 0.5rem; font: 1rem / 1.4 ui-monospace, monospace; white-space: pre; tab-size: 12; }
#file { max-width: 22rem; padding: 0.45rem; }
#rules > * + * { margin-top: 1rem; }
#rules.dropping { outline: 3px dashed var(--accent); }
#rules legend, #rules h2 { margin: 0 0 0.4rem; font-size: 1.1rem; font-weight: 600; }
#game-played > .field { display: block; max-width: 16rem; margin-top: 0.75rem; }
#game-played:has(#game [value=""]:checked) :is(#game-note, #main-fields, #more),
#game-played:has(#game [value=""]:checked) > .field { display: none; }
#link-note { margin: 0; }
#choices .fields, #beside .fields { grid-template-columns: repeat(auto-fill, minmax(min(100%, 12rem), 1fr)); }

#problem:not(:empty) { margin-top: 0.5rem; padding: 0.75rem; border-left: 4px solid var(--error); background: #fff; }
#problem p.error, #remedies { margin: 0; padding: 0; list-style: none; }
#remedies p.error { color: inherit; font-weight: 400; }
#remedies li + li, .error + #remedies { margin-top: 0.75rem; padding-top: 0.75rem; border-top: 1px solid var(--line); }
#remedies .actions { gap: 0.5rem; margin-top: 0.4rem; }
#remedies button, dialog button, .chip { padding: 0.4rem 0.8rem; font-size: 0.95rem; line-height: 1.3; text-align: left; overflow-wrap: anywhere; }
.typed { display: grid; grid-template-columns: minmax(0, 16rem) auto 1fr; gap: 0.25rem 0.5rem; width: 100%; }
.typed button { white-space: nowrap; }
.typed :is(label, .error) { grid-column: 1 / -1; }
#answered, #answers, #countries { gap: 0.5rem; }
#answers { display: contents; }
.chip { border-radius: 22px; }

#grid { max-height: min(26rem, 65vh); margin-top: 0.4rem; border: 1px solid var(--muted); border-radius: 6px; background: #fff; overflow: auto; scroll-padding-top: 5rem; }
#grid, #grid * { -webkit-tap-highlight-color: transparent; }
#grid table { min-width: 100%; border-collapse: separate; border-spacing: 0; font-size: 0.875rem; }
#grid th { padding: 0; }
#grid td { max-width: 14rem; padding: 0 0.5rem; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
#grid td.prose { white-space: normal; }
#grid thead tr > * { position: sticky; top: 0; background: #fff; vertical-align: top; border-bottom: 1px solid var(--ink); }
#grid thead th:first-child { width: 11rem; padding: 0.3rem 0.5rem; }
#grid button { width: 100%; min-height: 32px; padding: 0.3rem 0.5rem; border: 0; border-radius: 0; color: inherit; background: none; font-weight: 400; line-height: 1.25; text-align: left; outline-offset: -3px; }
#grid button span { color: var(--accent); text-decoration: underline dotted; white-space: nowrap; }
#grid thead button { min-width: 5.5rem; max-width: 14rem; }
#grid thead b { display: block; overflow: hidden; text-overflow: ellipsis; }
#grid tbody button { min-width: 7rem; }
#grid tbody b { margin-right: 0.25rem; color: var(--muted); font-weight: 400; }
#grid small, dialog small { display: block; color: var(--muted); font-size: 0.75rem; }
#grid tr[data-role] { cursor: pointer; }
#grid tr[data-role]:not([data-role="person"]) { color: var(--muted); background: var(--shade); }
#grid tr[data-role="headings"] td { font-weight: 600; }
#grid tr:is([data-role="total"], [data-role="left out"]) td { text-decoration: line-through; }
#grid thead [data-role="column"], #grid [data-role="person"] .amount { background: #e3f1fa; }
#grid tr[data-role][data-role="in doubt"], #grid th[data-role="in doubt"] { color: inherit; background: #fdf1d8; }
#grid .gap td { padding-block: 0.4rem; color: var(--muted); font-style: italic; }
@media (hover: hover) { #grid tr[data-role]:hover > *, #grid th[data-role]:hover { box-shadow: inset 0 0 0 100px #0063a012; } }
@media (pointer: coarse) { #grid button { min-height: 44px; } }
@media (max-width: 480px) { #grid thead th:first-child { width: 7rem; } #grid thead button { min-width: 4rem; } #grid :is(td, button) { padding-inline: 0.35rem; } }

dialog { width: min(30rem, 100vw - 2rem); max-width: none; padding: 0; border: 1px solid var(--muted); border-radius: 8px; color: inherit; }
dialog::backdrop { background: #0005; }
dialog > div { padding: 1rem; }
dialog h2 { margin: 0; font-size: 1.2rem; overflow-wrap: anywhere; }
dialog p, dialog .actions { gap: 0.5rem; margin: 0.5rem 0 0; }
dialog .cells { max-height: 6rem; overflow: hidden; font-family: ui-monospace, monospace; font-size: 0.9rem; }
dialog .roles { display: grid; grid-template-columns: 1fr 1fr; }
dialog .one-value { margin-top: 0.75rem; }

#verdict { font-weight: 600; }
#result caption { font-weight: 400; }
#result monopoly-figure { min-height: 0; }
#result button { font-size: 0.9rem; }
#result .alert { margin: 0.5rem 0 0.5rem -1.2rem; list-style: none; }
#result ul { padding-left: 1.2rem; font-size: 0.95rem; }
/* In sight from the top of the form, once the work has lasted a moment. */
#working { position: sticky; bottom: 0; padding: 0.5rem 0; background: #fff; animation: appear 0s 0.4s backwards; }
@keyframes appear { from { opacity: 0; } }
progress { width: 12rem; margin-right: 0.75rem; vertical-align: middle; }`;
