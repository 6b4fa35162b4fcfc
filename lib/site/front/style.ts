/** The controls' room is kept from the start, so that nothing moves when they arrive. */
export const OPENING_STYLE = `
main > h1 { margin-top: 0.3em; }
#opening { display: grid; gap: 0 1.25rem; margin-bottom: 1rem; }
#opening > p { grid-column: 1 / -1; margin: 0 0 0.5rem; }
#curve svg { display: block; width: 100%; max-height: 36vh; }
#reading p { margin: 0.3rem 0; line-height: 1.4; }
#curve, #gini-label { grid-area: 2 / 1; }
#gini-label { place-self: start center; margin: 0.5rem 2.5rem 0 0; padding: 0 0.3rem; background: #fff; line-height: 1.3; }
#gini { font-size: 1.6rem; font-variant-numeric: tabular-nums; }
#halves { min-height: 2.8em; }
#opening-controls > label { display: block; margin-top: 0.3rem; font-size: 0.85rem; }
#opening-controls input { min-height: 28px; }
@media (scripting: enabled) { #opening-controls { min-height: 6rem; } }
@media (min-width: 700px) {
  #opening { grid-template-columns: 1fr 1fr; }
  #curve svg { max-height: none; }
}
`;
