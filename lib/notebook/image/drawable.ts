import type { Figure } from '../../charts/figure.js';

/** Plotly draws these as plain SVG. The rest need WebGL, or maps from the network. */
const DRAWN_AS_SVG = new Set(
  `bar barpolar box candlestick contour funnel funnelarea heatmap histogram histogram2d histogram2dcontour icicle
  indicator ohlc parcats pie sankey scatter scatterpolar scattersmith scatterternary sunburst table treemap violin waterfall`.split(
    /\s+/,
  ),
);

/** What in a figure only a browser can draw, as in "a surface trace". Null if there is nothing. */
export function needsBrowser({ data, layout }: Figure): string | null {
  const type = data.map((trace) => String(trace?.type ?? 'scatter')).find((type) => !DRAWN_AS_SVG.has(type));
  if (type !== undefined) return `a trace of type ${type}`;
  const images: { source?: unknown }[] = Array.isArray(layout.images) ? layout.images : [];
  return images.some((image) => !String(image?.source).startsWith('data:')) ? 'a linked picture' : null;
}
