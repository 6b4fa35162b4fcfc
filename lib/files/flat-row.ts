/** One observation, with a column for each key. */
export type FlatRow = Record<string, string | number | boolean | null>;

const EMPTY = {
  ci95: [null, null],
  quantiles: { min: null, p2_5: null, p25: null, p50: null, p75: null, p97_5: null, max: null },
};

/** Nested keys join with `_`, which pandas and R both take as a name. A list is kept as its JSON text. */
export function flatten(record: object, prefix = '', row: FlatRow = {}): FlatRow {
  for (const [key, given] of Object.entries(record)) {
    const name = prefix + key.replaceAll('-', '_');
    // A missing interval or set of quantiles still gets its columns.
    const value = given ?? EMPTY[key as keyof typeof EMPTY] ?? null;
    if (key === 'ci95' && Array.isArray(value)) flatten({ low: value[0], high: value[1] }, `${name}_`, row);
    else if (Array.isArray(value)) row[name] = JSON.stringify(value);
    else if (typeof value === 'object' && value !== null)
      flatten(value, key === 'quantiles' ? prefix : `${name}_`, row);
    else row[name] = value;
  }
  return row;
}
