import { distinct, extent } from '../charts/reading/numbers.js';
import { roundedBound } from '../charts/wording/bound-words.js';
import { gini } from '../inequality/gini.js';
import { InputError } from '../input/input-error.js';
import { describe, oneOf } from '../input/validate.js';
import { countriesLike, countryCalled } from './country-names.js';
import { INCOMES } from './incomes.js';

/** A country's published figures. */
export interface Country {
  name: string;
  /** Three letters, as in `'KEN'`. */
  code: string;
  year: number;
  /** Its publisher, in short. */
  source: string;
  gini: number;
  /** True where none is published, and this is the least that the shares allow. */
  isLowerBound: boolean;
  top10Share: number;
  /** What each group holds and how large it is, in percent and poorest first, as `lorenzChart` takes them. */
  shares: { groupShares: number[]; groupSizes: number[]; gini?: number };
}

/** Gini, and the percent held by the top 5%, by the top 10%, and from the 50th to the 90th percentile. */
const ECB: [string, string, number, number, number, number][] = [
  ['Slovakia', 'SVK', 0.456, 21.5, 32.6, 47.6],
  ['Czech Republic', 'CZE', 0.563, 26.8, 39.1, 48.3],
  ['Greece', 'GRC', 0.58, 28.8, 41.3, 46.6],
  ['Belgium', 'BEL', 0.619, 33.4, 45.9, 43.9],
  ['Italy', 'ITA', 0.671, 41.7, 54.6, 36.4],
  ['France', 'FRA', 0.676, 35.9, 49.9, 44.1],
  ['Spain', 'ESP', 0.68, 40.6, 53.2, 39.0],
  ['Finland', 'FIN', 0.683, 35.3, 49.6, 45.0],
  ['Germany', 'DEU', 0.727, 41.2, 55.5, 41.1],
];

const FED = { groupShares: [2.4, 28.6, 37.7, 18.5, 12.8], groupSizes: [50, 40, 9, 0.9, 0.1] };

const tenths = (percent: number): number => Math.round(10 * percent) / 10;

function country(name: string, code: string, year: number, source: string, shares: Country['shares']): Country {
  const { groupShares, groupSizes } = shares;
  const means = groupShares.map((share, group) => share / groupSizes[group]);
  const isInTop = (group: number): boolean => groupSizes.slice(0, group).reduce((sum, size) => sum + size, 0) >= 90;
  const top10 = groupShares.reduce((sum, share, group) => sum + (isInTop(group) ? share : 0), 0);
  return {
    name,
    code,
    year,
    source,
    gini: shares.gini ?? roundedBound(Number(gini(means, { weights: groupSizes })), 'at least'),
    isLowerBound: shares.gini === undefined,
    top10Share: Math.round(10 * top10) / 1000,
    shares: { ...shares, groupShares: groupShares.map(tenths) },
  };
}

interface Figures {
  /** What is measured. */
  about: string;
  all(): Country[];
  /** The codes of those that are shown unasked, if not all. */
  usual?: string[];
  creditFor(shown: Country[]): string;
}

const WEALTH_SOURCES: Record<string, string> = {
  ECB: 'European Central Bank, Household Finance and Consumption Survey 2021, table J4, with curves derived from its shares',
  'Federal Reserve': 'Federal Reserve Board, Distributional Financial Accounts, first quarter of 2023',
};

/** Income and wealth are never shown together: a country's wealth is far less equal than its income. */
export const REAL_WORLD: Record<'wealth' | 'income', Figures> = {
  wealth: {
    about: 'household net wealth',
    all: () => [
      ...ECB.map(([name, code, gini, top5, top10, middle]) =>
        country(name, code, 2021, 'ECB', {
          groupShares: [100 - top10 - middle, middle, top10 - top5, top5],
          groupSizes: [50, 40, 5, 5],
          gini,
        }),
      ),
      country('United States', 'USA', 2023, 'Federal Reserve', structuredClone(FED)),
    ],
    creditFor(shown) {
      const sources = distinct(shown.map(({ source }) => WEALTH_SOURCES[source]));
      return `${sources.length > 1 ? 'Sources' : 'Source'}: ${sources.join('; ')}`;
    },
  },
  income: {
    about: 'income or consumption',
    all: () =>
      INCOMES.map(([name, code, year, gini, fifths, top10]) =>
        country(name, code, year, 'World Bank', {
          groupShares: [...fifths.slice(0, 4), fifths[4] - top10, top10],
          groupSizes: [20, 20, 20, 20, 10, 10],
          gini,
        }),
      ),
    usual: ['SVK', 'SWE', 'GBR', 'DEU', 'CHN', 'USA', 'BRA', 'ZAF'],
    creditFor(shown) {
      const years = distinct(extent(shown.map(({ year }) => year))).join(' to ');
      return `Source: World Bank, World Development Indicators (CC BY 4.0), ${years}`;
    },
  },
};

export type Holding = keyof typeof REAL_WORLD;

/** Those chosen by name or code, or else the usual ones, from the most equal to the least. */
export function countriesOf(of: Holding, chosen?: string | readonly string[]): Country[] {
  const { all, usual } = REAL_WORLD[of];
  const countries = all().sort((a, b) => a.gini - b.gini);
  const names = chosen === undefined ? (usual ?? ['all']) : [chosen].flat();
  if (names.some((name) => name.toLowerCase() === 'all')) return countries;
  const found = names.map((name) => countryCalled(name, countries));
  const unknown = names.filter((_, index) => found[index] === undefined);
  if (unknown.length > 0) throw notFound(distinct(unknown), of, countries);
  return countries.filter((country) => found.includes(country));
}

function notFound(names: string[], of: Holding, countries: Country[]): InputError {
  const namesOf = (list: Country[]): string => oneOf(list.map(({ name }) => name));
  const faults = names.slice(0, 5).map((name) => {
    const like = countriesLike(name, countries);
    const hasIncome = of === 'wealth' && countryCalled(name, REAL_WORLD.income.all());
    const hint = hasIncome ? ', only for its income.' : like.length > 0 ? `. Did you mean ${namesOf(like)}?` : '.';
    return `We have no figures for the ${of} of ${describe(name)}${hint}`;
  });
  const allowed =
    of === 'wealth'
      ? `For wealth, choose ${namesOf(countries)}.`
      : `Give a name, a code such as 'KEN', or 'all' to see the ${countries.length}.`;
  return new InputError('countries', `${faults.join(' ')} ${allowed}`);
}
