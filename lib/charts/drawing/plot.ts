import { InputError } from '../../input/input-error.js';
import { counted } from '../../input/text.js';
import type { Figure } from '../figure.js';
import { dusted, numbersIn } from '../reading/estimate.js';
import { extent } from '../reading/numbers.js';
import { formatExact, formatNumber } from '../wording/format.js';
import { digitsFor, rounderFor, sizeOf, withoutDust } from '../wording/precision.js';
import { axis, type Frame, framed } from './frame.js';
import { type Line, tracesOf } from './marks.js';
import type { AxisOptions } from './options.js';
import { namesIn, rowScale, scaleFor } from './scales.js';
import { FONT } from './style.js';
import { escapeText } from './text.js';

export interface Plot extends Omit<AxisOptions, 'title'>, Omit<Frame, 'summary'> {
  /** The default describes each line. */
  summary?: string;
  /** Shows y as a percentage. */
  percent?: boolean;
  /** Writes x with no commas. */
  isYears?: boolean;
  /** Plotly settings that replace ours. */
  layout?: Figure['layout'];
}

/** The chart with two axes that most others are made from. */
export function plot(given: Line[], settings: Plot): Figure {
  const { logX = false, logY = false, percent = false, isYears = false, references = [], yRange } = settings;
  const [width, height] = [
    sizeOf(given.flatMap(({ x }) => x.filter((place) => typeof place === 'number'))),
    sizeOf(given.flatMap(({ points }) => points.map(({ y }) => y))),
  ];
  const lines = given.map((line) => {
    // On a log scale, a tiny value beside large ones is what the reader came for.
    const x = logX ? line.x : line.x.map((place) => (typeof place === 'number' ? withoutDust(place, width) : place));
    const points = logY ? line.points : line.points.map((point) => dusted(point, height));
    return withinLogScales({ ...line, x, points }, logX, logY);
  });
  const places = lines.flatMap(({ x }) => x);
  const categories = namesIn(places);
  if (categories && (logX || references.some(({ x }) => x !== undefined))) {
    const option = logX ? 'logX' : 'references';
    throw new InputError(option, `${option} needs numbers on x, but this chart has names there. Use y instead.`);
  }
  if (logY && yRange && yRange[0] <= 0) throw new InputError('yRange', 'With logY, yRange must be above zero.');

  const legend = lines.length > 1;
  const values = lines.flatMap(({ points }) => points.flatMap(numbersIn));
  const spans = { x: categories ? [] : extent(places as number[]), y: yRange ?? extent(values) };
  const digits = Math.max(digitsFor(values), digitsFor(yRange ?? []));
  const data = lines.flatMap((line, index) =>
    tracesOf(line, index, { categories, percent, isYears, legend, count: lines.length, spans, digits }),
  );
  if (!logY && lines.some(({ style }) => style === 'bars')) values.push(0);
  const marked = (key: 'x' | 'y'): number[] => references.flatMap((reference) => reference[key] ?? []);
  const placeAxis = categories
    ? axis('', rowScale(categories.map(escapeText)))
    : axis(settings.xLabel ?? '', {
        zeroline: false,
        ...scaleFor([...(places as number[]), ...marked('x')], logX),
        ...(isYears && { tickformat: '~f' }),
      });
  const valueAxis = axis(settings.yLabel ?? '', {
    ...scaleFor(yRange && logY ? [...yRange] : [...values, ...marked('y'), ...(yRange ?? [])], logY, percent),
    ...(!logY && { dtick: undefined }),
    ...(yRange && { range: yRange.map((end) => (logY ? Math.log10(end) : end)) }),
  });

  const shapes = references.map(({ x, y = 0, label }) => {
    const [at, span] = x !== undefined || categories ? ['x', 'y'] : ['y', 'x'];
    const value = rounderFor(x === undefined ? spans.y : spans.x)(x ?? y);
    return {
      type: 'line',
      [`${at}0`]: value,
      [`${at}1`]: value,
      [`${span}ref`]: 'paper',
      [`${span}0`]: 0,
      [`${span}1`]: 1,
      line: { color: FONT.color, width: 1.25, dash: label ? '5px,3px' : 'solid' },
      // Fitting writes the name beside the line.
      ...(label && { name: escapeText(label), showlegend: false }),
    };
  });

  const hidden = countPoints(given) - countPoints(lines);
  const axes = categories ? { xaxis: valueAxis, yaxis: placeAxis } : { xaxis: placeAxis, yaxis: valueAxis };
  const marks = references.flatMap(({ x, y = 0, label }) => {
    const [beside, isLog] = x === undefined ? [values, logY] : [spans.x, logX];
    const value = withoutDust(x ?? y, isLog ? 0 : sizeOf(beside));
    const text = formatNumber(value, percent && x === undefined, digitsFor([value, ...beside]));
    return label ? [`${label} is marked at ${text}.`] : [];
  });
  return framed(
    data,
    { ...axes, shapes, showlegend: legend, ...settings.layout },
    {
      plotHeight: categories ? Math.max(90, categories.length * (20 + 12 * lines.length)) : undefined,
      ...settings,
      notes: [
        ...(settings.notes ?? []),
        hidden > 0 && `The log scale leaves out ${counted(hidden, 'point')} at or below zero`,
      ],
      summary: [settings.summary ?? describeLines(lines, settings, digits), ...marks].join(' '),
    },
  );
}

/** Plotly would draw a line off the chart towards a point that a log scale cannot hold. */
function withinLogScales(line: Line, logX: boolean, logY: boolean): Line {
  const isOutside = (y: number | null, x: number | string): boolean =>
    (logY && y !== null && y <= 0) || (logX && typeof x === 'number' && x <= 0);
  return {
    ...line,
    points: line.points.map((point, index) => (isOutside(point.y, line.x[index]) ? { y: null } : point)),
  };
}

function countPoints(lines: Line[]): number {
  return lines.flatMap(({ points }) => points).filter(({ y }) => y !== null).length;
}

const MOST_DESCRIBED = 8;

function describeLines(lines: Line[], { xLabel, yLabel, percent, isYears }: Plot, leastDigits: number): string {
  const described = lines.slice(0, MOST_DESCRIBED).map(({ name, x, points }) => {
    const defined = [...points.keys()].filter((index) => points[index].y !== null);
    const ys = points.map(({ y }) => y);
    const notable = [defined[0], ...extent(ys).map((y) => ys.indexOf(y)), defined.at(-1)];
    const shown = defined.filter((index) => defined.length <= MOST_DESCRIBED || notable.includes(index));
    const digits = digitsFor(
      shown.flatMap((index) => numbersIn(points[index])),
      leastDigits,
    );
    const round = rounderFor(x.filter((place) => typeof place === 'number'));
    const values = shown.map((index) => {
      const [place, value] = [x[index], formatNumber(ys[index], percent, digits)];
      return typeof place === 'string'
        ? `${value} for ${place}`
        : `${value} at ${isYears ? place : formatExact(round(place))}`;
    });
    return `${name && `${name}: `}${values.join(', ') || 'no defined values'}.`;
  });
  const rest = lines.length > MOST_DESCRIBED ? [`And ${lines.length - MOST_DESCRIBED} more.`] : [];
  return [...(xLabel && yLabel ? [`${yLabel}, by ${xLabel.toLowerCase()}.`] : []), ...described, ...rest].join(' ');
}
