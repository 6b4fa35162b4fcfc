import type { Rows } from './distribution.js';

/** How many rows hold the largest amount. */
export function countAtTop({ values }: Rows): number {
  return values.length - values.indexOf(values[values.length - 1]);
}

/**
 * Undoes rounding: people who tie above zero are spread evenly, from halfway to the amount below to halfway to the one
 * above. The largest amount stays as it is, since a tie there is the mark of a cap.
 */
export function withTiesSpread(rows: Rows): Rows {
  const { values, weights } = rows;
  const spread = values.slice();
  const top = values.length - countAtTop(rows);
  for (let start = 0, end = 0; start < top; start = end) {
    const value = values[start];
    let people = 0;
    for (; values[end] === value; end++) people += weights?.[end] ?? 1;
    if (value <= 0 || end - start === 1) continue;

    const above = values[end] - value;
    const below = values[start - 1] > 0 ? value - values[start - 1] : Math.min(above, value);
    let passed = 0;
    for (let row = start; row < end; row++) {
      const share = (weights?.[row] ?? 1) / people;
      spread[row] = value - below / 2 + (passed + share / 2) * (below / 2 + above / 2);
      passed += share;
    }
  }
  return { values: spread, weights };
}
