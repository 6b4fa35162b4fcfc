/** The playground's one screen. On a phone one chart at a time is pinned above the rules, which scroll under it. */
export const SCREEN_STYLE = `
main, header.site nav, footer.site { max-width: 1280px; }
main { padding-top: 0.5rem; }
#headline h1 { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%); }
#headline p { margin: 0; font-size: 0.95rem; line-height: 1.35; }
#headline #status { min-height: 2.7em; margin-bottom: 0.25rem; }
#screen.empty :is(#result, #people) { display: none; }
#screen.stale :is(#result, #status), #result[aria-busy="true"], #below[aria-busy="true"] { opacity: 0.4; transition: opacity 0s 0.4s; }
.ask { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4rem 0.75rem; margin: 0.25rem 0; padding: 0.4rem 0.75rem; border-radius: 6px; background: #fdf1d8; line-height: 1.3; }
#measures { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; gap: 0.5rem; margin: 0.25rem 0; }
#measures div { display: grid; align-content: space-between; padding-left: 0.5rem; border-left: 3px solid var(--accent); line-height: 1.15; }
#measures dt { color: var(--muted); font-size: 0.8rem; }
#measures dd { margin: 0; font-size: 1.3rem; font-weight: 600; font-variant-numeric: tabular-nums; }
#charts { display: grid; }
#charts figure { display: grid; grid-template-rows: auto minmax(0, 1fr); min-width: 0; }
#charts figcaption { overflow: hidden; font-size: 0.9rem; white-space: nowrap; text-overflow: ellipsis; }
#charts figcaption span { margin-left: 0.5rem; color: var(--muted); font-size: 0.8rem; }
#charts [role="img"] { overflow: hidden; contain: strict; }
#wealth-chart { cursor: pointer; }
#following { display: flex; flex-wrap: wrap; align-items: center; gap: 0 0.6rem; margin: 0; font-size: 0.95rem; overflow-wrap: anywhere; }
#following label { align-self: center; }
#follow { width: 10rem; }
#names { padding: 0.4rem 0.6rem; }
#new-dice { width: 100%; }
#many, #paths, #links { max-width: 760px; }
#paths monopoly-figure { min-height: 400px; }
#curl { max-height: 9em; padding: 0.6rem; overflow: auto; background: var(--shade); white-space: pre-wrap; overflow-wrap: anywhere; user-select: all; }

#main-fields { display: block; }
#main-fields > .field { display: grid; grid-template: none / minmax(0, 1fr) auto; align-items: center; gap: 0 0.5rem; margin-bottom: 0.6rem; }
#main-fields > .field > label { align-self: center; }
#main-fields > .field > div { display: contents; }
#main-fields > .field > div > * { grid-column: 1 / -1; }
#main-fields > .field > div > :first-child { grid-column: 2; width: 6rem; }
#main-fields > .field > div > select:first-child, #main-fields #seed { width: 9.5rem; }
#main-fields fieldset { margin-bottom: 0.6rem; }

@media (max-width: 759px) {
  #pinned { position: sticky; top: 0; z-index: 2; margin: 0 -16px 0.5rem; padding: 0.25rem 12px 0; border-bottom: 1px solid var(--line); background: #fff; }
  #screen { display: flex; flex-direction: column; }
  #view { display: contents; }
  #headline, #pinned { order: -1; }
  #screen.typing #pinned { position: relative; }
  #screen :is(input, select, summary, button) { scroll-margin-block: 360px 8px; }
  #headline #status { height: 5.4em; overflow: auto; }
  #measures dt { font-size: 0.68rem; }
  #measures dd { font-size: 1.05rem; }
  #charts { grid-template: auto 210px / repeat(3, 1fr); }
  #charts figure { display: none; grid-area: 2 / 1 / 3 / 4; }
  #charts figcaption b { display: none; }
  #charts .tab:has(:checked) + figure { display: grid; }
  .tab { position: relative; padding: 0.6rem 0; color: var(--accent); font-size: 0.9rem; font-weight: 400; text-align: center; }
  .tab input { position: absolute; inset: 0; min-height: 0; height: 100%; margin: 0; opacity: 0; }
  .tab:has(:checked) { color: var(--ink); font-weight: 600; box-shadow: inset 0 -2px var(--accent); }
  .tab:has(:focus-visible) { outline: 3px solid var(--accent); }
  #people { margin-top: 0.75rem; }
}
@media (max-width: 759px) and (max-height: 520px) {
  #charts { grid-template-rows: auto 130px; }
  #measures { display: none; }
}

@media (min-width: 760px) {
  #screen { display: grid; grid-template-columns: 300px minmax(0, 1fr); align-items: start; gap: 0 1.25rem; }
  #rules { padding: 0.5rem 0.75rem; }
  #view { position: sticky; top: 0.25rem; }
  #charts { grid-template: 4fr 6fr / 2fr 3fr; gap: 0 1rem; height: clamp(260px, 100vh - 285px, 760px); }
  #charts .wealth { grid-column: 1 / -1; }
  .tab { display: none; }
  #people { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-content: start; gap: 0 1rem; }
  #people > :is(details[open], .hint) { grid-column: 1 / -1; }
  #rules label, #rules legend { font-size: 0.85rem; }
  #rules :is(input, select) { font-size: 0.9rem; }
}

/* A mouse needs less room than a finger, and only the hint of the rule in use is shown, under the form. */
@media (min-width: 760px) and (not (pointer: coarse)) {
  #screen :is(input, select, button), #screen .tick input { min-height: 28px; }
  #screen .transport button { min-height: 36px; }
  #rules input[type="range"] { min-height: 18px; }
  #rules .tick input { min-height: 18px; width: 1rem; }
  #rules summary { padding: 0.2rem 0; font-size: 0.9rem; }
  .rules-form > .field { display: grid; grid-template: none / auto 1fr; gap: 0.5rem; }
  .rules-form > .field > label { align-self: center; }
  .rules-form > .field, #main-fields > .field, #main-fields fieldset { margin-bottom: 0.3rem; }
  #rules { position: relative; margin-bottom: 7rem; }
  :is(#main-fields, .rules-form) > .field .hint:not(.error), #main-fields ul.hint { position: absolute; top: 100%; left: 0; margin: 0.4rem 0.75rem; visibility: hidden; }
  #rules:not(:has(#main-fields :focus)) #game-note, #main-fields > :focus-within .hint:not(.error) { visibility: visible; }
  #main-fields .seats { gap: 0.1rem 0.5rem; }
}
`;
