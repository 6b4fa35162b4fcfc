import * as v from 'valibot';
import type { Line } from '../charts/drawing/marks.js';
import { CHART_FIELDS, type ChartOptions } from '../charts/drawing/options.js';
import { plot } from '../charts/drawing/plot.js';
import { lookOf } from '../charts/drawing/style.js';
import type { Figure, Table } from '../charts/figure.js';
import { lorenzChart } from '../charts/lorenz/lorenz.js';
import { distinct } from '../charts/reading/numbers.js';
import { table } from '../charts/tables/table.js';
import { formatBound, roundedBound } from '../charts/wording/bound-words.js';
import { sentences } from '../charts/wording/format.js';
import { InputError } from '../input/input-error.js';
import { counted } from '../input/text.js';
import { field, nameField, validate } from '../input/validate.js';
import type { Interval } from '../statistics/estimate.js';
import { type Country, countriesOf, type Holding, REAL_WORLD } from './countries.js';
import { giniText, placeOf, rankedOf } from './country-place.js';
import { type Entry, entriesOf, type Result } from './results.js';

export interface AmongCountriesOptions extends ChartOptions {
  /** What your amounts are. The default is `'wealth'`. */
  of?: Holding | (string & {});
  /** Names or three-letter codes, or `'all'`. The default is all ten for wealth, and eight of the 171 for income. */
  countries?: string | readonly string[];
}

export interface PlaceAmongCountries extends Pick<Entry, 'name' | 'gini' | 'ci95' | 'bound' | 'giniBounds'> {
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
  /** Lorenz curves of the results that have one, and of a few chosen countries, or else the most and least equal. */
  curves: Figure;
  table: Table;
}

export const KIND_FIELD = nameField(Object.keys(REAL_WORLD), 'wealth');
const CORRECTION = 'The Gini of n people is multiplied by n/(n − 1), so that a small group compares with a country';
const CONSUMPTION = 'Many countries survey what people consume, which tends to be more equal than their income';
const REVISED = 'The Board has since revised its figures';
const COUNTRIES_FIELD = field(
  v.union([v.string(), v.pipe(v.array(v.string()), v.minLength(1))]),
  "a list of one name or code or more, such as ['Kenya', 'IND'], or 'all'",
);
const MOST_CURVES = 5;

/**
 * Sets Ginis beside those of real countries, with the credit that their publishers ask for.
 *
 * @example placeAmongCountries({ Ring: await sweep({ lorenz: true }), Class: [2400, 1650, 900, 310] }).figure
 * @example placeAmongCountries(0.39, { of: 'income', countries: ['Kenya', 'IND', 'Peru'] }).places[0].place
 */
export function placeAmongCountries(
  results: Result | Readonly<Record<string, Result>>,
  options: AmongCountriesOptions = {},
): AmongCountries {
  const settings = validate<ChartOptions & { of: Holding; countries?: string | string[] }>(
    { of: KIND_FIELD, countries: COUNTRIES_FIELD, ...CHART_FIELDS },
    options,
    "placeAmongCountries's options",
  );
  const { of, countries: chosen, ...words } = settings;
  const entries = entriesOf(results);
  if (of !== 'wealth' && entries.some(({ isGame }) => isGame)) {
    throw new InputError('of', "A game's result is wealth, so it cannot be set beside incomes.");
  }
  const countries = countriesOf(of, chosen);
  const ranked = rankedOf(countries);
  const places = entries.map((entry) => {
    const { isGame: _, curve: __, note: ___, ...figures } = entry;
    return { ...figures, place: placeOf(entry, ranked) };
  });

  const { about, creditFor } = REAL_WORLD[of];
  const method = distinct(entries.map(({ note }) => note ?? CORRECTION));
  const sources = [...(of === 'income' && chosen ? [CONSUMPTION] : []), creditFor(countries)];
  const credit = sentences([...sources, countries.some(({ isLowerBound }) => isLowerBound) && REVISED]);
  // Each source of wealth has one year, which its credit gives.
  const labelOf = ({ name, year }: Country): string => (of === 'income' ? `${name}, ${year}` : name);
  const drawn =
    chosen && countries.length <= MOST_CURVES
      ? countries
      : distinct([ranked[0], ...ranked.slice(-1), ...countries.slice(-1)]);
  const curves = [
    ...entries.flatMap(({ name, curve }) => (curve ? [[name, curve]] : [])),
    ...drawn.map((country) => [`${labelOf(country)} (${country.source})`, country.shares]),
  ];
  const rows = rowsOf(places, ranked.length, chosen ? countries : [], labelOf);
  return {
    places,
    countries,
    notes: [...method, ...sources].map((note) => `${note}.`),
    figure: plot(linesOf(places, countries, labelOf), {
      title: `Beside real countries' ${about}`,
      ...words,
      yLabel: 'Gini coefficient',
      notes: [...method, places.some(({ ci95 }) => ci95) && whiskersNote(places), credit],
      plotHeight: Math.max(90, 22 * (places.length + countries.length)),
    }),
    curves: lorenzChart(Object.fromEntries(curves), {
      title: `Lorenz curves beside real countries' ${about}`,
      subtitle: sentences(['No curve or Gini here is corrected for the size of its group', credit]),
      yLabel: `Share of all ${of}`,
    }),
    table: table(rows, {
      title: sentences([`Beside ${about}`, ...method, credit]),
      ...(chosen && { maxRows: rows.length }),
    }),
  };
}

function whiskersNote(places: PlaceAmongCountries[]): string {
  return `${places.some(({ giniBounds }) => giniBounds) ? 'Other whiskers' : 'Whiskers'} are 95% intervals`;
}

type Labeller = (country: Country) => string;

/** The places, and under them the countries that were asked for. */
function rowsOf(places: PlaceAmongCountries[], ranked: number, listed: Country[], labelOf: Labeller): object[] {
  const column = listed.length > 0 || places.some(({ bound }) => bound) ? 'gini' : 'giniCorrected';
  return [
    ...places.map(({ name, gini, ci95, bound, giniBounds, place }) => ({
      Who: name,
      [column]: bound ? formatBound(gini, bound, false, giniBounds?.[1]) : ci95 ? { mean: gini, ci95 } : gini,
      [`Among ${counted(ranked, 'country', 'countries')}`]: place,
    })),
    ...listed.map((country) => ({
      Who: labelOf(country),
      [column]: giniText(country),
    })),
  ];
}

const FLOOR_LOOK = 3;
/** It points to where the true Gini lies. */
const ARROWHEAD = { color: lookOf(FLOOR_LOOK).color, symbol: 'triangle-right', size: 11 };

/** A series for each source, so that none is mistaken for another, on rows that run from the lowest Gini down. */
function linesOf(places: PlaceAmongCountries[], countries: Country[], labelOf: Labeller): Line[] {
  const taken = new Set(countries.map(labelOf));
  const rows = [
    ...places.map(({ name, gini, ci95, bound, giniBounds }) => ({
      name: taken.has(name) ? `${name} (yours)` : name,
      gini: gini && roundedBound(gini, bound),
      interval: giniBounds
        ? (giniBounds.map((end, at) => roundedBound(end, at ? 'at most' : bound)) as Interval)
        : ci95,
      series: `Measured here${giniBounds ? ': from lower to upper bound' : bound ? `: ${bound} this` : ''}`,
      look: giniBounds ? 4 : bound === 'about' ? 6 : bound ? FLOOR_LOOK : 1,
    })),
    ...countries.map((country) => ({
      name: labelOf(country),
      gini: country.gini,
      interval: null,
      series: country.isLowerBound ? `${country.source}: at least this` : country.source,
      look: country.isLowerBound ? 2 : 0,
    })),
  ];
  const ordered = rows.filter(({ gini }) => gini !== null).sort((a, b) => Number(a.gini) - Number(b.gini));
  return [...new Map(rows.map(({ series, look }) => [series, look]))].map(([series, look]) => ({
    name: series,
    x: ordered.map(({ name }) => name),
    points: ordered.map((row) => (row.series === series ? { y: row.gini, interval: row.interval } : { y: null })),
    style: 'markers',
    look,
    // No two series share a row, so none need step aside.
    trace: { y: [...ordered.keys()], ...(look === FLOOR_LOOK && { marker: ARROWHEAD }) },
  }));
}
