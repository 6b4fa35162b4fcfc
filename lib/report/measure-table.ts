import * as v from 'valibot';
import type { Figure } from '../charts/figure.js';
import { lorenzChart } from '../charts/lorenz/lorenz.js';
import type { People } from '../data/people.js';
import { decompose } from '../inequality/decompose.js';
import { checkedRows, distributionOf } from '../inequality/distribution.js';
import type { Group } from '../inequality/groups.js';
import { MEASURE_NAMES, type MeasureName, type Measures, measureOf } from '../inequality/measure.js';
import { mobility } from '../inequality/mobility.js';
import { checkedTail } from '../inequality/tail-settling.js';
import { counted } from '../input/text.js';
import { field, oneOf, validate } from '../input/validate.js';
import type { Pausable } from '../models/kernel.js';
import { underCellControls } from '../notebook/display/cell-controls.js';
import { type BootstrapOptions, RESAMPLING_FIELDS, Resampler } from '../statistics/bootstrap.js';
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

/**
 * Every measure of a table, for everyone and for each group, with bootstrap intervals.
 *
 * @example
 * const { groups } = await measureTable({ values: [900, 100, 400, 600], groups: ['Window', 'Window', 'Door', 'Door'] });
 * groups[0].measures.gini // 0.4
 */
export async function measureTable(data: Amounts, options: MeasureTableOptions = {}): Promise<TableMeasures> {
  const settings = validate<Settings>(MEASURE_TABLE_FIELDS, options, "measureTable's options");
  const people = checkedPeople(data);
  const { values, weights, before } = people;
  const groups = groupsIn(people);
  const [everyone, ...each] = await underCellControls(settings, (controlled) =>
    runPolitely(measureEach([people, ...groups], controlled), controlled.signal ?? new AbortController().signal),
  );
  const tail = checkedTail(checkedRows(values, { weights }));
  const measured = { ...everyone, groups: each.map((group, index) => ({ name: groups[index].name, ...group })) };
  return {
    ...measured,
    ...(people.groups && { decomposition: decompose(values, people.groups, { weights }) }),
    ...(tail && { tail }),
    ...(before && values.length > 1 && { mobility: mobility(before, values) }),
    figure: curvesOf(people, groups),
    table: overviewTable(measured),
  };
}

function* measureEach(samples: Pick<People, 'values' | 'weights'>[], settings: Settings): Pausable<Measured[]> {
  const { intervals: names, seed, resamples } = settings;
  const report = reporterFor(settings);
  const work = resamples * samples.reduce((rows, { values }) => rows + values.length, 0);
  let done = 0;
  const results: Measured[] = [];
  for (const { values, weights } of samples) {
    const distribution = distributionOf(values, { weights });
    const measures = Object.fromEntries(MEASURE_NAMES.map((name) => [name, measureOf(distribution, name)])) as Measures;
    const resampler = names.length > 0 ? new Resampler(values, weights, names, seed) : null;
    for (let draw = 0; resampler && draw < resamples; draw++) {
      resampler.draw();
      done += values.length;
      report(done / work);
      yield;
    }
    const intervals = Object.fromEntries(resampler?.results().map((result) => [result.measure, result]) ?? []);
    results.push({ n: values.length, measures, intervals });
  }
  return results;
}

function curvesOf({ values, weights }: People, groups: Group[]): Figure {
  const labels = { yLabel: 'Share of the total' };
  if (groups.length < 2) return lorenzChart(values, { ...labels, weights });
  if (groups.length > MOST_CURVES) {
    return lorenzChart(values, {
      ...labels,
      weights,
      subtitle: 'All groups together, since there are too many to draw',
    });
  }
  const curves = withEveryone(
    { values, weights },
    groups.map(({ name, values, weights }) => [name, { values, weights }]),
  );
  return lorenzChart(Object.fromEntries(curves), {
    ...labels,
    subtitle: `${counted(values.length, 'value')} in ${groups.length} groups`,
  });
}
