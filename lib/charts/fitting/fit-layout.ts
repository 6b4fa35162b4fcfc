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
  tickvals?: (number | string)[];
  ticktext?: string[];
}

/** A trace or a shape. */
export interface Mark {
  type?: string;
  name?: string;
  showlegend?: boolean;
  z?: unknown[][];
  text?: string[][];
  texttemplate?: string;
  textfont?: { size: number };
  colorbar?: { orientation?: string; title?: Label };
}

export interface Layout {
  title?: Label & { subtitle?: Label };
  height?: number;
  margin?: { t?: number; b?: number; l?: number; r?: number; autoexpand?: boolean };
  legend?: object;
  xaxis?: Axis;
  yaxis?: Axis;
  shapes?: Mark[];
  sliders?: object[];
}

/** Plotly's line spacing, in ems. */
export const LINE_SPACING = 1.3;

/** The clear pixels round a figure. */
export const EDGE = 8;

/** The width of the text column in a rendered page. */
export const COLUMN_WIDTH = 760;
