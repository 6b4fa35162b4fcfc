import { formatBound } from '../charts/wording/bound-words.js';
import { formatNumber } from '../charts/wording/format.js';
import type { Country } from './countries.js';
import type { Entry } from './results.js';

export const giniText = ({ gini, isLowerBound }: Country): string =>
  formatBound(gini, isLowerBound ? 'at least' : 'exact');
const named = (country: Country): string => `${country.name} (${giniText(country)})`;

/** Those with a published Gini. One with only a lower bound is used where there is no other. */
export function rankedOf(countries: Country[]): Country[] {
  return countries.length > 1 ? countries.filter(({ isLowerBound }) => !isLowerBound) : countries;
}

/** In words. `countries` run from the most equal to the least. */
export function placeOf({ gini, bound, giniBounds }: Entry, countries: Country[]): string {
  if (gini === null) return 'not placed';
  const isLevel = (country: Country): boolean =>
    !country.isLowerBound && formatNumber(country.gini) === formatNumber(gini);
  const level = bound === undefined && countries.find(isLevel);
  if (level) return `level with ${named(level)}`;

  // Groups give only a floor, unless brackets add a ceiling: a country above the floor may yet be the more equal.
  const most = bound === undefined ? gini : (giniBounds?.[1] ?? Number.POSITIVE_INFINITY);
  const below = countries.findLast((country) => !country.isLowerBound && country.gini < gini);
  const above = countries.find((country) => country.gini > most);
  const end = (which: string): string => (countries.length > 1 ? `the ${which}, ` : '');
  const surely = bound === 'about' ? 'probably ' : '';
  if (below && above) return `between ${named(below)} and ${named(above)}`;
  if (above === countries[0]) return `below ${end('lowest')}${named(above)}`;
  if (below && below === countries.at(-1)) return `${surely}above ${end('highest')}${named(below)}`;
  if (below) return `${surely}above ${named(below)}, and perhaps others`;
  if (above) return `below ${named(above)}, and perhaps others`;
  return `may be above or below ${countries.length > 1 ? 'any of them' : named(countries[0])}`;
}
