import type { Interval } from '../../statistics/estimate.js';
import { numbersIn, type Point } from '../reading/estimate.js';
import { formatEstimate } from '../wording/format.js';
import { compact, digitsFor, rounderFor } from '../wording/precision.js';
import type { Trace } from './frame.js';
import { lookOf, translucent } from './style.js';
import { escapeText } from './text.js';

export const STYLES = ['line', 'dashed', 'markers', 'line+markers', 'bars'] as const;
export type Style = (typeof STYLES)[number];

/** One series, checked and ready to draw. */
export interface Line {
  name: string;
  x: (number | string)[];
  points: Point[];
  style: Style;
  /** Which colour, dash and marker it gets. The default is its place among the lines. */
  look?: number;
  /** Plotly settings that replace ours. */
  trace?: Trace;
}

/** What the lines of one chart share. */
export interface Setting {
  /** Where x holds names: those names, from the top down. */
  categories: string[] | null;
  percent: boolean;
  isYears: boolean;
  legend: boolean;
  count: number;
  /** The ends of what all the lines cover. */
  spans: Record<'x' | 'y', readonly number[]>;
  /** Enough to tell their values apart. */
  digits: number;
}

/** A line's trace, after that of its band where it has one. */
export function tracesOf(line: Line, index: number, setting: Setting): Trace[] {
  const { categories, percent, isYears, legend, count, spans } = setting;
  const { color, dash, symbol } = lookOf(line.look ?? index);
  const isBars = line.style === 'bars';
  const isJoined = !isBars && line.style !== 'markers';
  // Markers that share a row step aside for each other. Plotly does that for bars.
  const aside = isBars ? 0 : ((index - (count - 1) / 2) * 0.7) / count;
  const xs = line.x.map((x) => (categories ? categories.indexOf(String(x)) + aside : Number(x)));
  const places = xs.map(rounderFor(xs, spans.x));
  const ys = line.points.flatMap(numbersIn);
  const round = rounderFor(ys, spans.y);
  const values = line.points.map(({ y }) => (y === null ? null : round(y)));
  const [along, across] = categories ? ['y', 'x'] : ['x', 'y'];
  const hasIntervals = line.points.some(({ interval }) => interval);
  const hasBand = hasIntervals && isJoined && !categories && line.points.length > 1;
  const name = escapeText(line.name);

  const trace: Trace = { name, showlegend: legend && name !== '', [along]: places, [across]: values };
  if (isBars) Object.assign(trace, { type: 'bar', orientation: categories ? 'h' : 'v', marker: { color } });
  else {
    const hasMarkers = line.style.endsWith('markers') || line.points.length === 1;
    trace.type = 'scatter';
    trace.mode = [isJoined && 'lines', hasMarkers && 'markers'].filter(Boolean).join('+');
    if (isJoined) trace.line = { color, width: 2, dash: line.style === 'dashed' ? 'dash' : dash };
    if (hasMarkers) trace.marker = { color, symbol, size: line.points.length > 30 ? 4 : 7 };
  }
  if (hasIntervals && !hasBand) trace[`error_${across}`] = whiskers(line.points, isBars ? '#000000' : color);

  if (hasIntervals || categories) {
    const digits = digitsFor(ys, setting.digits);
    trace.hovertext = line.points.map(({ y, interval }, point) => {
      const estimate = formatEstimate(y, interval ?? null, percent, digits);
      return categories ? `${escapeText(String(line.x[point]))}: ${estimate}` : estimate;
    });
  }
  // The numbers are rounded already, so these formats keep all that is left.
  const value = trace.hovertext ? '%{hovertext}' : `%{y:${percent ? ',.14~p' : ',.15~r'}}`;
  const place = categories ? '' : `%{x:${isYears ? '' : ','}.15~r}: `;
  trace.hovertemplate = `${name && `${name}<br>`}${place}${value}<extra></extra>`;
  Object.assign(trace, line.trace);
  if (!hasBand) return [trace];
  const legendgroup = String(index);
  return [
    { ...bandOf(places, line.points, color, round), legendgroup },
    { ...trace, legendgroup },
  ];
}

/** One outline for each run of points that have intervals. */
export function bandOf(places: number[], points: Point[], color: string, round = compact): Trace {
  const outline: ([number, number] | null)[] = [];
  let run: [place: number, ...Interval][] = [];
  for (let index = 0; index <= points.length; index++) {
    const interval = points[index]?.interval;
    if (interval) run.push([places[index], ...interval]);
    else if (run.length > 0) {
      if (outline.length > 0) outline.push(null);
      for (const [place, low] of run) outline.push([place, round(low)]);
      for (const [place, , high] of run.reverse()) outline.push([place, round(high)]);
      run = [];
    }
  }
  return {
    type: 'scatter',
    mode: 'none',
    x: outline.map((corner) => corner?.[0] ?? null),
    y: outline.map((corner) => corner?.[1] ?? null),
    fill: 'toself',
    fillcolor: translucent(color),
    hoverinfo: 'skip',
    showlegend: false,
  };
}

function whiskers(points: Point[], color: string): Record<string, unknown> {
  const reach = (end: 0 | 1): (number | null)[] =>
    points.map(({ y, interval }) => (interval && y !== null ? compact(end ? interval[1] - y : y - interval[0]) : null));
  return {
    type: 'data',
    array: reach(1),
    arrayminus: reach(0),
    color,
    thickness: 1.5,
    width: points.length > 30 ? 0 : 3,
  };
}
