import { InputError } from '../../input/input-error.js';
import { capitalised, counted } from '../../input/text.js';
import { badValue, countField } from '../../input/validate.js';
import { axis } from '../drawing/frame.js';
import type { Line } from '../drawing/marks.js';
import { AXIS_FIELDS, type AxisOptions, checked, TEXT_FIELD } from '../drawing/options.js';
import { plot } from '../drawing/plot.js';
import { lookOf } from '../drawing/style.js';
import { escapeText } from '../drawing/text.js';
import type { Figure } from '../figure.js';
import { checkAwaited, isSweepData } from '../reading/cells.js';
import { isGame } from '../reading/game.js';
import { distinct, extent, isRecord, meanOf, numbersOf } from '../reading/numbers.js';
import { formatExact, formatNumber } from '../wording/format.js';
import { digitsFor, sizeOf, withoutDust } from '../wording/precision.js';
import { binsFor } from './bins.js';
import { logBinsFor } from './log-bins.js';

export interface HistogramOptions extends AxisOptions {
  /** Makes the bins equal on a log scale. Values at or below zero are left out, and counted. */
  logX?: boolean;
  /** What is counted, in the plural. The default is `'games'`. */
  of?: string;
  /** The most bins, give or take one. They have round edges, so there may be fewer. The default is 60. */
  bins?: number;
}

const FIELDS = { ...AXIS_FIELDS, of: TEXT_FIELD, bins: countField(1000) };

/**
 * How values spread, or several sets of them by name. Only the bins go into the figure. Nulls are left out and counted.
 *
 * @example
 * const ginis = gameSeeds('demo', 200).map((seed) => play({ seed }).measures.gini);
 * histogram(ginis, { xLabel: 'Gini coefficient', references: [{ x: 0.41, label: 'Our class' }] })
 * @example histogram([3, 20, 45, 80, 700, 12_000], { of: 'people', xLabel: 'Wealth', logX: true, bins: 4 })
 */
export function histogram(
  values: ArrayLike<number | null> | Readonly<Record<string, ArrayLike<number | null>>>,
  options: HistogramOptions = {},
): Figure {
  const { of = 'games', bins = 60, ...settings } = checked(FIELDS, options, 'histogram');
  checkAwaited(values);
  refuseResults(values);
  const named: [string, unknown][] = isRecord(values) ? Object.entries(values) : [['', values]];
  if (named.length === 0) throw badValue('values', 'a list of numbers', values);
  const sets = named.map(([name, list]) => {
    const all = numbersOf(list, name || 'values');
    const defined = all.filter((value) => value !== null);
    if (defined.length === 0) throw new InputError('values', `${name || 'values'} holds only nulls.`);
    const drawn = settings.logX ? defined.filter((value) => value > 0) : defined;
    return { name, defined, drawn, missing: all.length - defined.length };
  });

  const pooled = sets.flatMap(({ drawn }) => drawn);
  const marked = (settings.references ?? []).flatMap(({ x }) => x ?? []);
  const xLabel = settings.xLabel ?? 'Value';
  const logBins = settings.logX ? logBinsFor(pooled, marked, bins) : undefined;
  const { words, bars, placing, indexOf } =
    logBins ??
    binsFor(
      sets.map(({ drawn }) => drawn),
      marked,
      bins,
    );
  const hovertext = bars.map(({ label }) => label);
  const tails = [...bars.keys()].filter((bar) => bars[bar].isTail);

  const lines = sets.map(({ name, defined, drawn }, index): Line => {
    const counts = bars.map(() => 0);
    for (const value of drawn) counts[indexOf(value)]++;
    const hovertemplate = `%{hovertext}: %{y:.5~p} of ${escapeText(of)}<extra></extra>`;
    const marker = { color: lookOf(index).color, opacity: bars.map(({ isTail }) => (isTail ? 0.45 : 1)) };
    return {
      name,
      x: bars.map(({ x }) => x),
      // An empty bin is nothing that a log scale need own up to leaving out.
      points: counts.map((count) => ({ y: count === 0 && settings.logY ? null : count / defined.length })),
      style: 'bars',
      trace: {
        ...placing,
        opacity: sets.length > 1 ? 0.6 : 1,
        hovertext,
        hovertemplate,
        ...(tails.length > 0 && { marker }),
      },
    };
  });
  const sizes = distinct(sets.map(({ defined }) => formatExact(defined.length)));
  const missing = sets.reduce((sum, set) => sum + set.missing, 0);
  const described = sets.map(({ name, defined }) => {
    const [low, high, mean] = written([...extent(defined), withoutDust(meanOf(defined), sizeOf(defined))]);
    return `${name || 'Values'}: from ${low} to ${high}, with a mean of ${mean}.`;
  });
  const ends = written(extent(pooled));
  const tailNotes = tails.map((bar) => {
    const count = counted(pooled.filter((value) => indexOf(value) === bar).length, 'value');
    const [which, reach] = bar === 0 ? ['first', `down to ${ends[0]}`] : ['last', `up to ${ends[1]}`];
    return `The pale ${which} bar holds ${count} of ${bars[bar].label}, ${reach}`;
  });
  return plot(lines, {
    title: settings.xLabel ? `${settings.xLabel} across ${of}` : `${capitalised(of)} by value`,
    xLabel,
    yLabel: `Share of ${of}`,
    ...settings,
    percent: true,
    notes: [
      // `of` is a plural, whose singular we cannot know.
      `${sizes.join(' and ')} ${sizes.join() === '1' ? 'value' : of}${sets.length > sizes.length ? ' each' : ''}, in ${words}`,
      ...sets.map(({ name, defined, drawn }) => {
        const count = defined.length - drawn.length;
        const share = `${formatNumber(count / defined.length, true)}${name && ` of ${name}`}`;
        return count > 0 && `The log scale leaves out ${formatExact(count)} at or below zero (${share})`;
      }),
      !!logBins?.isStepped && 'A bar can step up just because its bin holds more numbers than the one before',
      ...tailNotes,
      missing > 0 && `Leaves out ${formatExact(missing)} with no defined value`,
    ],
    summary: described.join(' '),
    layout: { barmode: 'overlay', ...(logBins && { xaxis: axis(xLabel, logBins.scale) }) },
  });
}

function written(values: number[]): string[] {
  return values.map((value) => formatNumber(value, false, digitsFor(values)));
}

/** A result holds many lists, or none, so the error shows how to get the one that was meant. */
function refuseResults(values: unknown): void {
  const given = [values, ...(isRecord(values) ? Object.values(values) : [])];
  if (given.some(isSweepData)) {
    const gather =
      'const ginis: (number | null)[] = []; await sweep(spec, { onGame: (row) => ginis.push(row.measures.gini) })';
    throw new InputError(
      'values',
      `histogram needs a value for each game, and a sweep keeps only summaries. Gather them as it plays: ${gather}; histogram(ginis).`,
    );
  }
  if (given.some(isGame)) {
    const fix = "histogram(game.players.map((player) => player.wealth), { of: 'players' })";
    throw new InputError('values', `histogram needs a list of numbers, and this is a game. For its wealth: ${fix}.`);
  }
}
