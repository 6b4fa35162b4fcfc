/** The parts of Plotly's figure JSON that fitting reads and writes. */

export interface Label {
  text?: string;
  font?: { size?: number };
}

export interface Axis {
  title?: Label;
  type?: string;
  visible?: boolean;
  scaleanchor?: string;
  tickangle?: number;
  nticks?: number;
  dtick?: number;
  tickformat?: string;
  range?: [number, number];
  tickvals?: (number | string)[];
  ticktext?: string[];
}

interface Whiskers {
  array?: (number | null)[];
  arrayminus?: (number | null)[];
}

/** A trace or a shape. */
export interface Mark extends Partial<Record<`${'x' | 'y'}${0 | 1}`, number>> {
  type?: string;
  name?: string;
  showlegend?: boolean;
  x?: ArrayLike<unknown>;
  y?: ArrayLike<unknown>;
  xref?: string;
  yref?: string;
  error_x?: Whiskers;
  error_y?: Whiskers;
  orientation?: string;
  width?: number;
  z?: unknown[][];
  text?: string[][];
  hovertext?: string[][];
  meta?: unknown;
  texttemplate?: string;
  textfont?: { size: number };
  colorbar?: { tickformat?: string; orientation?: string; title?: Label; y?: number; len?: number };
}

export interface Layout {
  title?: Label & { subtitle?: Label };
  height?: number;
  margin?: { t?: number; b?: number; l?: number; r?: number; autoexpand?: boolean };
  legend?: object;
  xaxis?: Axis;
  yaxis?: Axis;
  shapes?: Mark[];
  annotations?: { name?: string }[];
  barmode?: string;
  sliders?: object[];
}

/** Plotly's line spacing, in ems. */
export const LINE_SPACING = 1.3;

/** The clear pixels round a figure. */
export const EDGE = 8;

/** The width of the text column in a rendered page. */
export const COLUMN_WIDTH = 760;

/** Plotly's own, for a figure that sets none. */
export const DEFAULT_HEIGHT = 450;
