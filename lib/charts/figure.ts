/** Plotly figure JSON. It holds plain arrays only, so it survives `JSON.stringify`. */
export interface Figure {
  data: Record<string, unknown>[];
  layout: Record<string, unknown>;
  /** What the figure shows, for readers who cannot see it. The title serves when it is missing. */
  alt?: string;
}

/** A table whose cells are already formatted as text. */
export interface Table {
  caption?: string;
  columns: { label: string; align: 'left' | 'right' }[];
  rows: string[][];
}

export function isFigure(item: unknown): item is Figure {
  const { data, layout } = Object(item);
  return Array.isArray(data) && typeof layout === 'object' && layout !== null;
}

export function isTable(item: unknown): item is Table {
  const { columns, rows } = Object(item);
  return Array.isArray(columns) && Array.isArray(rows);
}

/** A figure made by hand may hold typed arrays, which JSON would turn into objects. */
export function plainCopy(figure: Figure): Figure {
  const plain = (_key: string, value: unknown): unknown =>
    ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value;
  return JSON.parse(JSON.stringify(figure, plain));
}
