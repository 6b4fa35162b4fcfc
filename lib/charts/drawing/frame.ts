import type { Figure } from '../figure.js';
import { fitToWidth } from '../fitting/fit.js';
import { sentences } from '../wording/format.js';
import type { ChartOptions } from './options.js';
import { FONT, GRID, MUTED, TITLE_SIZE } from './style.js';
import { escapeText } from './text.js';

export type Trace = Figure['data'][number];

export interface Frame extends ChartOptions {
  title: string;
  /** Sentences for the subtitle: what stands behind the chart, and what its marks mean. */
  notes?: (string | false)[];
  /** The key numbers, for the alt text. */
  summary: string;
  plotHeight?: number;
}

/** Adds what every chart shares: its heading, fonts, margins and alt text. */
export function framed(data: Trace[], layout: Figure['layout'], frame: Frame): Figure {
  const subtitle = sentences([frame.subtitle, ...(frame.notes ?? [])]);
  const figure = {
    data,
    layout: {
      title: {
        text: escapeText(frame.title),
        font: { size: TITLE_SIZE },
        subtitle: { text: escapeText(subtitle), font: { size: FONT.size, color: MUTED } },
      },
      font: { ...FONT },
      height: frame.plotHeight ?? 300,
      margin: { t: 0, b: 0, autoexpand: false },
      paper_bgcolor: '#ffffff',
      plot_bgcolor: '#ffffff',
      hovermode: 'closest',
      ...layout,
    },
    alt: sentences([frame.title, subtitle, frame.summary]),
  };
  // With endless width nothing wraps, but everything gets its room.
  return fitToWidth(figure, Number.POSITIVE_INFINITY);
}

export function axis(label: string, settings: Record<string, unknown> = {}): Record<string, unknown> {
  return {
    title: { text: escapeText(label), font: { size: FONT.size }, standoff: 8 },
    gridcolor: GRID,
    zerolinecolor: '#999999',
    ticks: '',
    tickangle: 0,
    ticklabelstandoff: 4,
    ticklabeloverflow: 'allow',
    separatethousands: true,
    ...settings,
  };
}
