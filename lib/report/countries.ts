import { gini } from '../inequality/gini.js';

/** A country's published figures. */
export interface Country {
  name: string;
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

interface Figures {
  /** What is measured. */
  about: string;
  credit: string;
  /** Follows the credit in figures and tables. */
  revised?: string;
  /** From the most equal to the least. */
  countries: Country[];
}

/** Gini, and the percent held by the top 5%, by the top 10%, and from the 50th to the 90th percentile. */
const ECB: [string, number, number, number, number][] = [
  ['Slovakia', 0.456, 21.5, 32.6, 47.6],
  ['Czech Republic', 0.563, 26.8, 39.1, 48.3],
  ['Greece', 0.58, 28.8, 41.3, 46.6],
  ['Belgium', 0.619, 33.4, 45.9, 43.9],
  ['Italy', 0.671, 41.7, 54.6, 36.4],
  ['France', 0.676, 35.9, 49.9, 44.1],
  ['Spain', 0.68, 40.6, 53.2, 39.0],
  ['Finland', 0.683, 35.3, 49.6, 45.0],
  ['Germany', 0.727, 41.2, 55.5, 41.1],
];

const FED = { groupShares: [2.4, 28.6, 37.7, 18.5, 12.8], groupSizes: [50, 40, 9, 0.9, 0.1] };

/** Year, Gini, and the percent that goes to each fifth and to the top 10%. */
const WORLD_BANK: [string, number, number, number[], number][] = [
  ['Slovakia', 2023, 0.238, [9.1, 15.3, 19.3, 23.6, 32.8], 18.8],
  ['Sweden', 2023, 0.293, [7.9, 13.8, 17.8, 23.3, 37.2], 22.3],
  ['United Kingdom', 2021, 0.324, [7.6, 12.5, 17.0, 22.9, 40.0], 25.0],
  ['Germany', 2022, 0.337, [6.9, 12.8, 17.0, 22.3, 40.9], 26.2],
  ['China', 2022, 0.36, [7.3, 11.4, 15.7, 21.9, 43.7], 28.4],
  ['United States', 2024, 0.418, [5.1, 10.0, 15.1, 22.6, 47.1], 30.7],
  ['Brazil', 2024, 0.503, [3.9, 8.1, 12.8, 19.8, 55.4], 39.3],
  ['South Africa', 2022, 0.541, [3.7, 6.9, 10.8, 19.1, 59.5], 42.1],
];

const tenths = (percent: number): number => Math.round(10 * percent) / 10;

function country(name: string, year: number, source: string, shares: Country['shares']): Country {
  const { groupShares, groupSizes } = shares;
  const means = groupShares.map((share, group) => share / groupSizes[group]);
  const isInTop = (group: number): boolean => groupSizes.slice(0, group).reduce((sum, size) => sum + size, 0) >= 90;
  const top10 = groupShares.reduce((sum, share, group) => sum + (isInTop(group) ? share : 0), 0);
  return {
    name,
    year,
    source,
    // Rounded down, so that a bound stays one.
    gini: shares.gini ?? Math.floor(1000 * Number(gini(means, { weights: groupSizes }))) / 1000,
    isLowerBound: shares.gini === undefined,
    top10Share: Math.round(10 * top10) / 1000,
    shares: { ...shares, groupShares: groupShares.map(tenths) },
  };
}

/** Income and wealth are never shown together: a country's wealth is far less equal than its income. */
export const REAL_WORLD = {
  wealth: (): Figures => ({
    about: 'household net wealth',
    credit:
      'Sources: European Central Bank, Household Finance and Consumption Survey 2021, table J4, with curves derived ' +
      'from its shares; Federal Reserve Board, Distributional Financial Accounts, first quarter of 2023',
    revised: 'The Board has since revised its figures',
    countries: [
      ...ECB.map(([name, gini, top5, top10, middle]) =>
        country(name, 2021, 'ECB', {
          groupShares: [100 - top10 - middle, middle, top10 - top5, top5],
          groupSizes: [50, 40, 5, 5],
          gini,
        }),
      ),
      country('United States', 2023, 'Federal Reserve', structuredClone(FED)),
    ],
  }),
  income: (): Figures => ({
    about: 'income or consumption',
    credit: 'Source: World Bank, World Development Indicators (CC BY 4.0), 2021 to 2024',
    countries: WORLD_BANK.map(([name, year, gini, fifths, top10]) =>
      country(name, year, 'World Bank', {
        groupShares: [...fifths.slice(0, 4), fifths[4] - top10, top10],
        groupSizes: [20, 20, 20, 20, 10, 10],
        gini,
      }),
    ),
  }),
};
