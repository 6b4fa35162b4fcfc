import type { Table } from '../charts/figure.js';
import { table } from '../charts/tables/table.js';
import { formatEstimate, formatNumber, sentences } from '../charts/wording/format.js';
import { describeIndex, describeSettling } from '../charts/wording/tail-words.js';
import { MEASURE_NAMES, MEASURES, type MeasureName } from '../inequality/measure.js';
import type { Mobility } from '../inequality/mobility.js';
import type { CheckedTail } from '../inequality/tail-settling.js';
import { withEveryone } from './groups.js';
import type { Measured, TableMeasures } from './measured.js';

type Samples = Measured & Pick<TableMeasures, 'groups'>;

const MOST_COLUMNS = 4;

function samplesOf(report: Samples): [label: string, sample: Measured][] {
  return withEveryone<Measured>(
    report,
    report.groups.map((group) => [group.name, group]),
  );
}

export function overviewTable(report: Samples): Table {
  const rows = samplesOf(report).map(([label, { n, measures, intervals }]) => ({
    Who: label,
    Rows: n,
    gini: intervals.gini ?? measures.gini,
    giniCorrected: intervals.giniCorrected ?? measures.giniCorrected,
    bottom50Share: intervals.bottom50Share ?? measures.bottom50Share,
  }));
  const about = 'The Gini is 0 when all have the same, and the corrected Gini is 1 when one has everything';
  const sampling = Object.keys(report.intervals).length > 0 && 'An interval takes the rows as a sample of more people';
  return table(rows, { title: sentences([about, sampling]) });
}

/** All that the overview leaves out. */
export function detailTables(report: TableMeasures): Table[] {
  const { decomposition, tail, mobility } = report;
  const parts = Object.entries(decomposition ?? {}).flatMap(([name, found]) =>
    found ? [{ Measure: MEASURES[name as MeasureName].label, ...found }] : [],
  );
  return [
    everyMeasure(report),
    parts.length > 0 &&
      table(parts, { title: 'How much of the inequality lies within the groups, and how much between them' }),
    mobility && mobilityTable(mobility),
    tail && tailTable(tail),
  ].filter((found) => typeof found === 'object');
}

function everyMeasure(report: Samples): Table {
  const samples = samplesOf(report).slice(0, report.groups.length < MOST_COLUMNS ? undefined : 1);
  const rows = MEASURE_NAMES.map((name) => [
    MEASURES[name].label,
    ...samples.map(([, { measures, intervals }]) =>
      formatEstimate(measures[name], intervals[name]?.ci95 ?? null, MEASURES[name].isShare),
    ),
  ]);
  const warnings = new Set(Object.values(report.intervals).flatMap(({ warning }) => warning ?? []));
  warnings.delete(report.intervals.gini?.warning ?? '');
  const whyUndefined =
    report.measures.gini === null
      ? 'No measure is defined where the total is not above zero.'
      : 'Some are undefined with debts, zeros, fractional weights or one person alone.';
  return {
    caption: ['Every measure.', ...(rows.flat().includes(formatNumber(null)) ? [whyUndefined] : []), ...warnings].join(
      ' ',
    ),
    columns: [{ label: 'Measure', align: 'left' }, ...samples.map(([label]) => ({ label, align: 'right' as const }))],
    rows,
  };
}

function tailTable(tail: CheckedTail): Table {
  const rows = tail.byCount.map(({ count, alpha, se }) => [
    formatNumber(count),
    formatNumber(alpha),
    formatNumber(se, false, 2),
  ]);
  const about = tail.alpha !== null && 'A smaller index is a heavier tail';
  return {
    caption: sentences(['The top tail', describeIndex(tail), describeSettling(tail), about]),
    columns: ['Largest amounts used', "Hill's index", 'Standard error'].map((label) => ({ label, align: 'right' })),
    rows,
  };
}

function mobilityTable({ spearman, matrix, shorrocks }: Mobility): Table {
  const names = matrix.map((_, index) =>
    index === 0 ? 'poorest' : index === matrix.length - 1 ? 'richest' : `class ${index + 1}`,
  );
  const ends = names.map((name) => `To ${name}`);
  const rows = matrix.map((shares, from) => ({
    From: names[from],
    ...Object.fromEntries(shares.map((share, to) => [ends[to], share])),
  }));
  const found = `The rank correlation is ${formatNumber(spearman)}, and Shorrocks' index ${formatNumber(shorrocks)}`;
  return table(rows, { title: `Who stays rich, counting each row once. ${found}`, percent: ends });
}
