import * as v from 'valibot';
import type { Figure } from '../charts/figure.js';
import { type LorenzData, lorenzChart } from '../charts/lorenz/lorenz.js';
import type { WeightedValues } from '../charts/lorenz/own-data.js';
import { distinct } from '../charts/reading/numbers.js';
import { noteOnGroups } from '../charts/wording/bound-words.js';
import type { People } from '../data/people.js';
import { decompose } from '../inequality/decompose.js';
import { checkedRows, distributionOf } from '../inequality/distribution.js';
import { type GiniBounds, measureGroups } from '../inequality/group-bounds.js';
import { type GroupedData, groupsOf } from '../inequality/grouped.js';
import type { Group } from '../inequality/groups.js';
import { MEASURE_NAMES, type MeasureName, measuresOf } from '../inequality/measure.js';
import { mobility } from '../inequality/mobility.js';
import { checkedTail } from '../inequality/tail-settling.js';
import { counted } from '../input/text.js';
import { field, oneOf, validate } from '../input/validate.js';
import type { Pausable } from '../models/kernel.js';
import { underCellControls } from '../notebook/display/cell-controls.js';
import { type BootstrapOptions, RESAMPLING_FIELDS } from '../statistics/bootstrap.js';
import type { SurveyLabels } from '../statistics/design.js';
import { type Bootstrap, Resampler } from '../statistics/resampler.js';
import { runPolitely } from '../sweep/runners/inline.js';
import { type Amounts, checkedPeople, groupsIn, withEveryone } from './groups.js';
import type { Measured, TableMeasures } from './measured.js';
import { overviewTable } from './tables.js';
import { reporterFor, WORK_FIELDS, type WorkOptions } from './work.js';

export interface MeasureTableOptions extends Pick<BootstrapOptions, 'seed' | 'resamples'>, WorkOptions {
  /** The measures to bootstrap. The default is the Gini, and the shares of the richest 10% and the poorest half. */
  intervals?: readonly (MeasureName | (string & {}))[];
}

type Settings = Required<Pick<MeasureTableOptions, 'seed' | 'resamples'>> & WorkOptions & { intervals: MeasureName[] };

export const MEASURE_TABLE_FIELDS = {
  intervals: field(v.array(v.picklist(MEASURE_NAMES)), `a list of ${oneOf(MEASURE_NAMES)}`, [
    'gini',
    'top10Share',
    'bottom50Share',
  ]),
  ...RESAMPLING_FIELDS,
  ...WORK_FIELDS,
};
const MOST_CURVES = 6;

/** Every measure of shares or brackets, with bounds in place of intervals. */
export function measureTable(
  data: GroupedData,
  options?: MeasureTableOptions,
): Promise<TableMeasures & { measures: GiniBounds }>;
/**
 * Every measure of a table, for everyone and for each group, with bootstrap intervals.
 *
 * @example
 * const { groups } = await measureTable({ values: [900, 100, 400, 600], groups: ['Window', 'Window', 'Door', 'Door'] });
 * groups[0].measures.gini // 0.4
 */
export function measureTable(data: Amounts, options?: MeasureTableOptions): Promise<TableMeasures>;
export async function measureTable(
  data: Amounts | GroupedData,
  options: MeasureTableOptions = {},
): Promise<TableMeasures> {
  const settings = validate<Settings>(MEASURE_TABLE_FIELDS, options, "measureTable's options");
  const people = checkedPeople(data);
  const { values, weights, before } = people;
  const [groups, grouped] = [groupsIn(people), groupsOf(data)];
  // Sorted once, which leaves the steps below little to do.
  const rows = checkedRows(values, { weights });
  const sorted = { values: rows.values, weights: rows.weights ?? undefined };
  const [everyone, ...each] = grouped
    ? [grouped, ...groups].map((rows): Measured => ({ n: rows.values.length, ...measureGroups(rows), intervals: {} }))
    : await underCellControls(settings, (controlled) =>
        runPolitely(
          measureEach(isSurvey(people) ? people : sorted, groups, controlled),
          controlled.signal ?? new AbortController().signal,
        ),
      );
  const tail = !grouped && checkedTail(rows);
  const measured = {
    ...everyone,
    n: values.length,
    groups: each.map((group, index) => ({ name: groups[index].name, ...group })),
    notes: grouped
      ? [noteOnGroups(grouped)]
      : distinct(Object.values(everyone.intervals).flatMap(({ note }) => note ?? [])),
  };
  return {
    ...measured,
    ...(people.groups && { decomposition: decompose(values, people.groups, { weights }) }),
    ...(tail && { tail }),
    ...(before && values.length > 1 && { mobility: mobility(before, values) }),
    figure: curvesOf(grouped ? (data as LorenzData) : sorted, groups, people),
    table: overviewTable(measured),
  };
}

type Sample = WeightedValues & SurveyLabels;

function isSurvey({ clusters, strata }: Sample): boolean {
  return clusters !== undefined || strata !== undefined;
}

function* measureEach(people: Sample, groups: Group[], settings: Settings): Pausable<Measured[]> {
  const { intervals: names, seed, resamples } = settings;
  const samples = [people, ...groups];
  const report = reporterFor(settings);
  const rowsIn = (some: typeof samples): number => some.reduce((rows, { values }) => rows + values.length, 0);
  const work = resamples * rowsIn(samples);
  let done = 0;
  // A survey is drawn again as a whole, and its groups are read off each resample.
  const isShared = isSurvey(people);
  const members = isShared ? groups.map(({ rows }) => rows) : [];
  const bootstraps: Bootstrap[][] = [];
  for (const sample of names.length === 0 ? [] : isShared ? [people] : samples) {
    const resampler = new Resampler(sample, names, seed, members);
    const rows = rowsIn(isShared ? samples : [sample]);
    for (let draw = 0; draw < resamples; draw++) {
      resampler.draw();
      done += rows;
      report(done / work);
      yield;
    }
    bootstraps.push(...resampler.results());
  }
  return samples.map(({ values, weights }, index) => ({
    n: values.length,
    measures: measuresOf(distributionOf(values, { weights })),
    intervals: Object.fromEntries(bootstraps[index]?.map((result) => [result.measure, result]) ?? []),
  }));
}

function curvesOf(everyone: LorenzData, groups: Group[], { values, lowerBound }: People): Figure {
  const labels = { yLabel: 'Share of the total' };
  if (groups.length < 2 || groups.length > MOST_CURVES) {
    const subtitle = groups.length < 2 ? undefined : 'All groups together, since there are too many to draw';
    if (groupsOf(everyone)) return lorenzChart(everyone, { ...labels, subtitle });
    const list = everyone as WeightedValues;
    return lorenzChart(list.values, { ...labels, weights: list.weights, subtitle });
  }
  const curves = withEveryone(
    everyone,
    groups.map(({ name, values, weights }) => [name, { values, weights, lowerBound }]),
  );
  return lorenzChart(Object.fromEntries(curves), {
    ...labels,
    subtitle: `${counted(values.length, 'value')} in ${groups.length} groups`,
  });
}
