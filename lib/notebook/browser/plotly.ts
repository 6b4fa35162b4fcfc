import type { Axis } from '../../charts/fitting/fit-layout.js';

export interface Slider {
  active?: number;
  currentvalue?: { prefix?: string };
  steps?: { label?: string; method?: string; args?: unknown[] }[];
}

/** An element that Plotly has drawn in. It writes the reader's zoom and choices back to `data` and `layout`. */
export interface Plot extends HTMLElement {
  data: Record<string, unknown>[];
  layout: Partial<Record<'xaxis' | 'yaxis', Axis & { autorange?: boolean; tickmode?: string }>> & {
    hovermode?: string;
    sliders?: Slider[];
  };
  on<Detail>(event: string, listener: (detail: Detail) => unknown): void;
}

type Method = (plot: HTMLElement, ...args: unknown[]) => Promise<unknown>;

/** The page's own copy, which may load after this script. */
export function plotly(): Record<string, Method> & { Fx: { hover: Method } } {
  return Object(Object(window).Plotly);
}

export function plotlyLoaded(): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (!('react' in plotly())) return;
      document.removeEventListener('load', check, true);
      resolve();
    };
    document.addEventListener('load', check, true);
    document.addEventListener('DOMContentLoaded', check);
    check();
  });
}
