import type { Table } from '../charts/figure.js';
import { isEstimate } from '../charts/reading/estimate.js';
import { table } from '../charts/tables/table.js';
import { formatMeasure } from '../charts/wording/bound-words.js';
import { formatEstimate, formatNumber, sentences } from '../charts/wording/format.js';
import { describeIndex, describeSettling, NO_DESIGN_NOTE } from '../charts/wording/tail-words.js';
import { MEASURE_NAMES, MEASURES, type MeasureName } from '../inequality/measure.js';
import type { Mobility } from '../inequality/mobility.js';
import type { CheckedTail } from '../inequality/tail-settling.js';
import { withEveryone } from './groups.js';
import type { Measured, TableMeasures } from './measured.js';

type Samples = Measured & Pick<TableMeasures, 'groups' | 'notes'>;

const MOST_COLUMNS = 4;

function samplesOf(report: Samples): [label: string, sample: Measured][] {
  return withEveryone<Measured>(
    report,
    report.groups.map((group) => [group.name, group]),
  );
}

export function overviewTable(report: Samples): Table {
  if (report.bounds) return overviewOfBounds(report);
  const rows = samplesOf(report).map(([label, { n, measures, intervals }]) => ({
    Who: label,
    Rows: n,
    gini: intervals.gini ?? measures.gini,
    giniCorrected: intervals.giniCorrected ?? measures.giniCorrected,
    bottom50Share: intervals.bottom50Share ?? measures.bottom50Share,
  }));
  const about = 'The Gini is 0 when all have the same, and the corrected Gini is 1 when one has everything';
  const sampling = Object.keys(report.intervals).length > 0 && 'An interval takes the rows as a sample of more people';
  // An interval that is shown brings its own note.
  const isShown = rows.some((row) => Object.values(row).some(isEstimate));
  return table(rows, { title: sentences([about, sampling, ...(isShown ? [] : report.notes)]) });
}

function overviewOfBounds(report: Samples): Table {
  const shown = ['gini', 'top10Share', 'bottom50Share'] as const;
  const rows = samplesOf(report).map(([label, { n, measures, bounds }]) => ({
    Who: label,
    Rows: n,
    ...Object.fromEntries(shown.map((name) => [name, formatMeasure(name, measures, bounds)])),
  }));
  const about = 'The Gini is 0 when all have the same, and near 1 when one has everything';
  const made = table(rows, { title: sentences([about, ...report.notes]) });
  return { ...made, columns: made.columns.map(({ label }, index) => ({ label, align: index > 0 ? 'right' : 'left' })) };
}

/** All that the overview leaves out. */
export function detailTables(report: TableMeasures): Table[] {
  const { decomposition, tail, mobility } = report;
  const parts = Object.entries(decomposition ?? {}).flatMap(([name, found]) =>
    found ? [{ Measure: MEASURES[name as MeasureName].label, ...found }] : [],
  );
  const split = 'How much of the inequality lies within the groups, and how much between them';
  return [
    everyMeasure(report),
    parts.length > 0 &&
      table(parts, { title: sentences([split, report.bounds && 'Inequality within a row is not counted']) }),
    mobility && mobilityTable(mobility),
    tail && tailTable(tail, report.notes.length > 0),
  ].filter((found) => typeof found === 'object');
}

function everyMeasure(report: Samples): Table {
  const samples = samplesOf(report).slice(0, report.groups.length < MOST_COLUMNS ? undefined : 1);
  const rows = MEASURE_NAMES.map((name) => [
    MEASURES[name].label,
    ...samples.map(([, { measures, bounds, intervals }]) =>
      bounds
        ? formatMeasure(name, measures, bounds)
        : formatEstimate(measures[name], intervals[name]?.ci95 ?? null, MEASURES[name].isShare),
    ),
  ]);
  const warnings = new Set(Object.values(report.intervals).flatMap(({ warning }) => warning ?? []));
  warnings.delete(report.intervals.gini?.warning ?? '');
  const whyUndefined =
    report.measures.gini === null
      ? 'No measure is defined where the total is not above zero.'
      : report.bounds
        ? 'Some are undefined with debts or zeros, or since groups do not say how many people there are.'
        : 'Some are undefined with debts, zeros, fractional weights or one person alone.';
  return {
    caption: ['Every measure.', ...(rows.flat().includes(formatNumber(null)) ? [whyUndefined] : []), ...warnings].join(
      ' ',
    ),
    columns: [{ label: 'Measure', align: 'left' }, ...samples.map(([label]) => ({ label, align: 'right' as const }))],
    rows,
  };
}

function tailTable(tail: CheckedTail, isSurvey: boolean): Table {
  const rows = tail.byCount.map(({ count, alpha, se }) => [
    formatNumber(count),
    formatNumber(alpha),
    formatNumber(se, false, 2),
  ]);
  const about = tail.alpha !== null && 'A smaller index is a heavier tail';
  const assumed = isSurvey && NO_DESIGN_NOTE;
  return {
    caption: sentences(['The top tail', describeIndex(tail), describeSettling(tail), about, assumed]),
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
