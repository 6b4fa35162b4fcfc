/** What a page with a form adds to the site's stylesheet. */
export const STYLE = `
[hidden] { display: none !important; }
#rules, .notice { padding: 1rem; border: 1px solid var(--line); border-radius: 8px; background: var(--shade); }
.fields, .seats { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, max(8rem, 30%)), 1fr)); gap: 0.75rem 1rem; }
.seats { margin-bottom: 0.3rem; grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr)); }
fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
.rules-form > .field { display: block; margin-bottom: 0.75rem; }
.wide { grid-column: 1 / -1; }
.field { display: grid; grid-row: span 2; grid-template-rows: subgrid; row-gap: 0.15rem; min-width: 0; }
label, legend { align-self: end; padding: 0; font-size: 0.95rem; font-weight: 600; line-height: 1.3; }
.seats label { font-weight: 400; }
input, select, textarea, button { min-height: 44px; padding: 0 0.6rem; border: 1px solid var(--muted); border-radius: 6px; font: inherit; }
input, select, textarea { display: block; width: 100%; color: inherit; background: #fff; }
input[type="checkbox"] { flex: none; width: 1.4rem; accent-color: var(--accent); }
input[type="range"] { margin: 0; padding: 0; border: 0; background: none; accent-color: var(--accent); }
.tick { display: flex; align-items: center; gap: 0.5rem; font-size: 0.85rem; font-weight: 400; }
.tick input { min-height: 36px; margin: 0; }
button { padding: 0 1.2rem; border-color: var(--accent); color: #fff; background: var(--accent); cursor: pointer; touch-action: manipulation; }
button.quiet { color: var(--accent); background: #fff; }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
[aria-invalid] { border: 2px solid var(--error); }
.hint { margin: 0.15rem 0 0; color: var(--muted); font-size: 0.8rem; line-height: 1.35; }
ul.hint { padding: 0; list-style: none; }
.error:empty, .notice:empty, .actions:empty, .progress:empty { margin: 0; padding: 0; border: 0; }
.error { color: var(--error); font-weight: 600; overflow-wrap: anywhere; }
summary { padding: 0.6rem 0; color: var(--accent); cursor: pointer; }
.actions { display: flex; flex-wrap: wrap; gap: 0.75rem; margin: 0.75rem 0 0; }
#status { margin-top: 1.5rem; font-size: 1.1rem; overflow-wrap: anywhere; scroll-margin: 1rem; }
#result[aria-busy="true"] { opacity: 0.45; }
#result[aria-busy="true"]:empty::before { content: "Playing…"; }
#problem { scroll-margin: 1rem; }
.notice > p:first-child { margin-top: 0; }
section.notice { margin: 1.25rem 0; padding-inline: 0; border-inline: 0; border-radius: 0; background: none; }
.actions select { width: auto; }
.transport { display: flex; align-items: center; gap: 0.5rem; }
.transport button { flex: none; width: 4.5rem; padding: 0; }
.transport label { flex: 1; min-width: 0; align-self: center; font-size: 0.85rem; font-variant-numeric: tabular-nums; }
.transport input[type="range"] { min-height: 28px; }
`;
