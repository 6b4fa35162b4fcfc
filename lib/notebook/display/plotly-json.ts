import { movingLogTicks } from '../../charts/drawing/scales.js';
import type { Figure } from '../../charts/figure.js';
import { rangeOf } from '../../charts/fitting/axis-range.js';
import { fitToSize } from '../../charts/fitting/fit.js';
import type { Layout } from '../../charts/fitting/fit-layout.js';
import { PLOT_CONFIG } from './plot-config.js';

/** It fits an editor's pane, and holds a whole board. */
const WIDTH = 660;
/** Room for the toolbar to stand beside the figure, clear of the title. */
const GUTTER = 32;

/** For viewers such as VS Code, which give Plotly the JSON as it stands. Nothing there wraps text, so it has a set width. */
export function plotlyJson(figure: Figure): Figure & { config: object } {
  if (Object(figure.layout.margin).autoexpand !== false) {
    return { data: figure.data, layout: figure.layout, config: PLOT_CONFIG };
  }
  const { data, layout } = fitToSize(figure, WIDTH);
  const { margin, xaxis, yaxis }: Layout = layout;
  for (const [key, axis, pixels] of [['x', xaxis, WIDTH] as const, ['y', yaxis, Number(layout.height)] as const]) {
    if (axis?.type !== 'log' || !axis.tickvals) continue;
    const [low, high] = rangeOf(key, layout, data);
    Object.assign(axis, movingLogTicks(high - low, pixels));
  }
  const widened = { width: WIDTH + GUTTER, margin: { ...margin, r: Number(margin?.r) + GUTTER } };
  return { data, layout: { ...layout, ...widened, modebar: { orientation: 'v' } }, config: PLOT_CONFIG };
}
