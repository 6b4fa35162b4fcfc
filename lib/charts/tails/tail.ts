import * as v from 'valibot';
import { countAboveZero, peopleInTop, type TailOptions } from '../../inequality/tail.js';
import { type CheckedTail, checkedTail, ROWS_FOR_A_TAIL } from '../../inequality/tail-settling.js';
import { InputError } from '../../input/input-error.js';
import { counted, listed } from '../../input/text.js';
import { field } from '../../input/validate.js';
import type { Line } from '../drawing/marks.js';
import { checked, LABEL_FIELDS, type LabelOptions } from '../drawing/options.js';
import { plot } from '../drawing/plot.js';
import { FONT, lookOf } from '../drawing/style.js';
import { escapeText } from '../drawing/text.js';
import type { Figure } from '../figure.js';
import { extent, isList } from '../reading/numbers.js';
import { formatNumber, sentences } from '../wording/format.js';
import { describeIndex, describeOtherCounts, describeSettling, settlingInBrief } from '../wording/tail-words.js';
import { fittedLine, footOf, pointsOf, type TailPoint, withoutCrowding } from './points.js';
import { about, prefixed, type Sample, samplesOf, type TailData } from './samples.js';

export interface TailChartOptions extends LabelOptions, TailOptions {}

interface Drawn {
  name: string;
  /** From the richest down. */
  points: TailPoint[];
  tail: CheckedTail | null;
  line: TailPoint[];
  leftOut: string[];
  /** How many amounts are left out, for each reason. */
  hidden: { notAboveZero: number; tiny: number };
}

// Each list has its own limit for `count`, which is checked there.
const FIELDS = { ...LABEL_FIELDS, count: v.unknown(), weights: field(v.custom(isList), 'a list of numbers') };
/** However short the tail, the axis may reach down to its foot over this. */
const LEAST_REACH = 1000;
const MOST_IN_SUBTITLE = 3;
/** The share of its points' brightness that a fitted line keeps. */
const SHADE = 0.65;

/**
 * The share of people with each amount or more, on log axes, where a Pareto tail is a straight line. The dashed line
 * has the slope that `tailIndex` gives, and the chart says whether that slope holds at other counts of the richest.
 *
 * @example tailChart(play({ game: 'exchange', players: 2000, maxRounds: 50 }))
 * @example tailChart({ Ours: [1, 2, 3, 10, 20, 30], Theirs: { values: [2, 5, 9, 40], weights: [8, 4, 2, 1] } }, { count: 2 })
 */
export function tailChart(data: TailData | Readonly<Record<string, TailData>>, options: TailChartOptions = {}): Figure {
  const { weights, count, ...settings } = checked(FIELDS, options, 'tailChart');
  const { samples, notes, isPlayed } = samplesOf(data, weights);
  if (samples.every(({ rows }) => countAboveZero(rows) === 0)) {
    throw new InputError(
      'data',
      'tailChart needs an amount above zero, and there is none: a log scale cannot show zeros or debts.',
    );
  }
  const all = samples.map((sample) => drawnOf(sample, count));
  const isLone = all.length === 1;
  const findings = all.map(({ name, tail }) => (tail ? prefixed(name, findingOf(tail)) : ''));
  const fitted = all.filter(({ tail }) => tail);
  // Several lists have their slopes in the legend, and the whole of each finding in the alt text.
  const inBrief = [
    all.some(({ line }) => line.length > 0) && describeDashes(count),
    ...(fitted.length > MOST_IN_SUBTITLE ? [] : fitted).map(({ name, tail }) => {
      const others = tail && describeOtherCounts(tail);
      return !!others && prefixed(name, others);
    }),
  ];
  const lines = [
    ...all.map((drawn, index) => markersOf(drawn, index, isLone)),
    ...all.flatMap((drawn, index) => dashesOf(drawn, index, isLone)),
  ];
  const [least, greatest] = extent(lines.flatMap(({ points }) => points.map(({ y }) => y)));
  const leftOut = all.flatMap((drawn) => drawn.leftOut.map((note) => (isLone ? note : prefixed(drawn.name, note))));
  const isTotalled = leftOut.length > MOST_IN_SUBTITLE;
  const who = isPlayed ? 'players' : 'people';

  return plot(lines, {
    title: titleOf(all),
    xLabel: isPlayed ? 'Wealth' : 'Amount',
    yLabel: `Share of ${who} with this much or more`,
    ...settings,
    logX: true,
    logY: true,
    // Round a lone share, Plotly would run the axis up to 1,000%.
    ...(least === greatest && { yRange: [least / 10, least * 1.2] }),
    percent: true,
    notes: [
      ...notes,
      ...(isLone ? findings : inBrief),
      fitted.length < all.length &&
        `No slope is fitted to fewer than ${ROWS_FOR_A_TAIL} amounts above zero, unless you give a count`,
      ...(isTotalled ? [describeAllLeftOut(all)] : leftOut),
    ],
    summary: sentences([...(isLone ? [] : findings), ...(isTotalled ? leftOut : []), ...all.map(describeEnds)]),
    plotHeight: 340,
    layout: { showlegend: all.some(({ name, line }) => name !== '' || line.length > 0) },
  });
}

function drawnOf({ name, rows }: Sample, count?: number): Drawn {
  const { values } = rows;
  const tail = about(name, () => checkedTail(rows, count));
  const all = pointsOf(rows);
  const [richest] = all;
  // Some games grind the poor down to 1e-50, and an axis that reached them would leave the tail no room.
  const foot = tail ? footOf(rows, tail.count) : 0;
  const floor = tail ? foot / Math.max(LEAST_REACH, richest[0] / foot) : 0;

  const [positive, shown] = [
    countAboveZero(rows),
    values.reduce((sum, value) => sum + Number(value > 0 && value >= floor), 0),
  ];
  const between = (top: number, bottom: number): string => {
    const share = (peopleInTop(rows, bottom) - peopleInTop(rows, top)) / peopleInTop(rows, values.length);
    return `${counted(bottom - top, 'amount')} (${formatNumber(share, true, 2)} of people)`;
  };
  const leftOut = [
    positive < values.length && `The log scale leaves out ${between(positive, values.length)} at or below zero`,
    shown < positive &&
      `To give the tail room, the chart leaves out ${between(shown, positive)} under ${formatNumber(floor)}`,
  ];
  return {
    name,
    points: withoutCrowding(all.filter(([amount]) => amount >= floor)),
    tail,
    line: tail ? fittedLine(rows, tail, richest) : [],
    leftOut: leftOut.filter((note) => note !== false),
    hidden: { notAboveZero: values.length - positive, tiny: positive - shown },
  };
}

function lineThrough(points: TailPoint[]): Pick<Line, 'x' | 'points'> {
  return { x: points.map(([amount]) => amount), points: points.map(([, y]) => ({ y })) };
}

function slopeOf(tail: CheckedTail | null): string {
  if (tail?.alpha) return `slope ${formatNumber(-tail.alpha)} (${settlingInBrief(tail)})`;
  return tail?.settles === false ? `no slope (${settlingInBrief(tail)})` : 'no slope';
}

function markersOf({ name, points, tail }: Drawn, index: number, isLone: boolean): Line {
  const { color, symbol } = lookOf(index);
  const hovertemplate = `${name && `${escapeText(name)}<br>`}%{y:.3~p} have %{x:,.6~r} or more<extra></extra>`;
  return {
    name: isLone ? name : prefixed(name, slopeOf(tail)),
    ...lineThrough(points),
    style: 'markers',
    trace: {
      marker: { color, symbol, size: points.length > 30 ? 5 : 7, opacity: isLone ? 1 : 0.6 },
      showlegend: name !== '',
      legendgroup: String(index),
      hovertemplate,
    },
  };
}

function dashesOf({ line, tail }: Drawn, index: number, isLone: boolean): Line[] {
  if (line.length === 0) return [];
  const trace = {
    // Dark, since a line in its points' own colour would be lost among them.
    line: { color: isLone ? FONT.color : darker(lookOf(index).color), width: 1.5, dash: '6px,4px' },
    showlegend: isLone,
    legendgroup: String(index),
    hoverinfo: 'skip',
    hovertemplate: '',
  };
  return [{ name: `Fitted ${slopeOf(tail)}`, ...lineThrough(line), style: 'dashed', trace }];
}

function darker(color: string): string {
  const channels = [1, 3, 5].map((start) => Math.round(SHADE * Number.parseInt(color.slice(start, start + 2), 16)));
  return `rgb(${channels.join(',')})`;
}

function describeAllLeftOut(all: Drawn[]): string {
  const total = (reason: keyof Drawn['hidden']): number => all.reduce((sum, { hidden }) => sum + hidden[reason], 0);
  const parts = [
    total('notAboveZero') > 0 && `${counted(total('notAboveZero'), 'amount')} at or below zero`,
    total('tiny') > 0 && `${counted(total('tiny'), 'amount')} so small as to squeeze the tails`,
  ];
  return `In all, the chart leaves out ${listed(parts.filter((part) => part !== false))}`;
}

function titleOf([{ tail }, ...others]: Drawn[]): string {
  if (others.length > 0) return 'The top tails';
  if (!tail || tail.settles === null) return 'The top tail';
  return tail.settles ? 'The top tail is close to a straight line' : 'No one slope fits the top tail';
}

function findingOf(tail: CheckedTail): string {
  return sentences([describeIndex(tail), describeOtherCounts(tail), describeSettling(tail)]);
}

function describeDashes(count?: number): string {
  const fitted = count === undefined ? 'tenth of the amounts above zero' : counted(count, 'amount');
  return `Each slope is minus the tail index of the largest ${fitted}. It settles if other counts give much the same`;
}

function describeEnds({ name, points }: Drawn): string | false {
  const ends = points.filter((_, index) => index === 0 || index === points.length - 1).reverse();
  const words = ends.map(([amount, share]) => `${formatNumber(share, true)} have ${formatNumber(amount)} or more`);
  return words.length > 0 && prefixed(name, words.join(', and '));
}
