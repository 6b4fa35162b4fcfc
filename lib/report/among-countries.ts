import type { Line } from '../charts/drawing/marks.js';
import { CHART_FIELDS, type ChartOptions } from '../charts/drawing/options.js';
import { plot } from '../charts/drawing/plot.js';
import type { Figure, Table } from '../charts/figure.js';
import { lorenzChart } from '../charts/lorenz/lorenz.js';
import { distinct } from '../charts/reading/numbers.js';
import { table } from '../charts/tables/table.js';
import { formatNumber, sentences } from '../charts/wording/format.js';
import { InputError } from '../input/input-error.js';
import { nameField, validate } from '../input/validate.js';
import { type Country, REAL_WORLD } from './countries.js';
import { type Entry, entriesOf, type Result } from './results.js';

export interface AmongCountriesOptions extends ChartOptions {
  /** What your amounts are. The default is `'wealth'`. */
  of?: keyof typeof REAL_WORLD | (string & {});
}

export interface PlaceAmongCountries extends Pick<Entry, 'name' | 'gini' | 'ci95'> {
  /** In words, as in "between Greece (0.580) and Belgium (0.619)". */
  place: string;
}

export interface AmongCountries {
  places: PlaceAmongCountries[];
  /** From the most equal to the least. */
  countries: Country[];
  /** The correction, and the credit. */
  notes: string[];
  /** All the Ginis, in order. */
  figure: Figure;
  /** Lorenz curves of the results that have one, and of the most and least equal countries. */
  curves: Figure;
  table: Table;
}

export const KIND_FIELD = nameField(Object.keys(REAL_WORLD), 'wealth');
const CORRECTION = 'The Gini of n people is multiplied by n/(n − 1), so that a small group compares with a country';

/**
 * Sets Ginis beside those of real countries, with the credit that their publishers ask for.
 *
 * @example placeAmongCountries({ Ring: await sweep({ lorenz: true }), Class: [2400, 1650, 900, 310] }).figure
 */
export function placeAmongCountries(
  results: Result | Readonly<Record<string, Result>>,
  options: AmongCountriesOptions = {},
): AmongCountries {
  const fields = { of: KIND_FIELD, ...CHART_FIELDS };
  const { of, ...words } = validate<ChartOptions & { of: keyof typeof REAL_WORLD }>(
    fields,
    options,
    "placeAmongCountries's options",
  );
  const entries = entriesOf(results);
  if (of !== 'wealth' && entries.some(({ isGame }) => isGame)) {
    throw new InputError('of', "A game's result is wealth, so it cannot be set beside incomes.");
  }
  const { about, credit: sources, revised, countries } = REAL_WORLD[of]();
  const credit = sentences([sources, revised]);
  const published = countries.filter(({ isLowerBound }) => !isLowerBound);
  const places = entries.map(({ name, gini, ci95 }) => ({ name, gini, ci95, place: placeOf(gini, published) }));
  const rows = places.map(({ name, gini, ci95, place }) => ({
    Who: name,
    giniCorrected: ci95 ? { mean: gini, ci95 } : gini,
    [`Among ${published.length} countries`]: place,
  }));
  const ends = distinct([published[0], ...published.slice(-1), ...countries.slice(-1)]);
  const curves = [
    ...entries.flatMap(({ name, curve }) => (curve ? [[name, curve]] : [])),
    ...ends.map(({ name, source, shares }) => [`${name} (${source})`, shares]),
  ];
  return {
    places,
    countries,
    notes: [CORRECTION, sources].map((note) => `${note}.`),
    figure: plot(linesOf(places, countries), {
      title: `Beside real countries' ${about}`,
      ...words,
      yLabel: 'Gini coefficient',
      notes: [CORRECTION, places.some(({ ci95 }) => ci95) && 'Whiskers are 95% intervals', credit],
      plotHeight: 22 * (places.length + countries.length),
    }),
    curves: lorenzChart(Object.fromEntries(curves), {
      title: `Lorenz curves beside real countries' ${about}`,
      subtitle: sentences(['No curve or Gini here is corrected for the size of its group', credit]),
      yLabel: `Share of all ${of}`,
    }),
    table: table(rows, { title: sentences([`Beside ${about}`, CORRECTION, credit]) }),
  };
}

function placeOf(gini: number | null, countries: Country[]): string {
  if (gini === null) return 'not placed';
  const named = ({ name, gini }: Country): string => `${name} (${gini.toFixed(3)})`;
  const level = countries.find((country) => formatNumber(country.gini) === formatNumber(gini));
  if (level) return `level with ${named(level)}`;
  const above = countries.findIndex((country) => country.gini > gini);
  if (above === 0) return `below the lowest, ${named(countries[0])}`;
  if (above < 0) return `above the highest, ${named(countries[countries.length - 1])}`;
  return `between ${named(countries[above - 1])} and ${named(countries[above])}`;
}

/** A series for each source, so that none is mistaken for another, on rows that run from the lowest Gini down. */
function linesOf(places: PlaceAmongCountries[], countries: Country[]): Line[] {
  const taken = new Set(countries.map(({ name }) => name));
  const rows = [
    ...places.map(({ name, gini, ci95 }) => ({
      name: taken.has(name) ? `${name} (yours)` : name,
      gini,
      ci95,
      series: 'Measured here',
    })),
    ...countries.map(({ name, gini, source, isLowerBound }) => ({
      name,
      gini,
      ci95: null,
      series: isLowerBound ? `${source}: at least this` : source,
    })),
  ];
  const ordered = rows.filter(({ gini }) => gini !== null).sort((a, b) => Number(a.gini) - Number(b.gini));
  return distinct(rows.map(({ series }) => series)).map((series, index) => ({
    name: series,
    x: ordered.map(({ name }) => name),
    points: ordered.map((row) => (row.series === series ? { y: row.gini, interval: row.ci95 } : { y: null })),
    style: 'markers',
    look: [1, 0, 2][index],
    // No two series share a row, so none need step aside.
    trace: { y: [...ordered.keys()] },
  }));
}
