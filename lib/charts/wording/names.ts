import type { Ending } from '../../game/result.js';
import { MEASURE_NAMES, MEASURES } from '../../inequality/measure.js';
import type { StatName } from '../../sweep/result.js';
import { counted, formatExact } from './format.js';

export const STAT_LABELS = {
  ...Object.fromEntries(MEASURE_NAMES.map((name) => [name, MEASURES[name].label])),
  rounds: 'Game length (rounds)',
} as Record<StatName, string>;

export function isShare(stat: string): boolean {
  return MEASURE_NAMES.some((name) => name === stat && MEASURES[name].isShare);
}

export const ENDING_LABELS: Record<Ending, string> = {
  bankruptcy: 'Bankruptcy',
  'last-player': 'One player left',
  'all-sold': 'All deeds sold',
  'round-limit': 'Round limit',
};

/** `name` is a rule set's name in a comparison, and `group` the name that the caller gave a whole sweep. */
const OPTION_LABELS: Record<string, string> = {
  group: 'Sweep',
  name: 'Rules',
  game: 'Game',
  players: 'Players',
  properties: 'Properties',
  maxRounds: 'Round limit',
  startingCash: 'Starting cash (dollars)',
  salary: 'Salary (dollars)',
  rents: 'Rents',
  onBankruptcy: 'Bankruptcy rule',
  turnOrder: 'Turn order',
  landTax: 'Land tax (share of rent)',
  wealthTax: 'Wealth tax (share a round)',
  basicIncome: 'Basic income (dollars a round)',
  strategies: 'Strategies',
};

export function optionLabel(option: string): string {
  return OPTION_LABELS[option] ?? option;
}

/** The label without its unit, for the middle of a sentence. */
export function optionName(option: string): string {
  return optionLabel(option).replace(/ \(.*/, '').toLowerCase();
}

export function optionValue(value: unknown): string {
  if (Array.isArray(value)) return value.map(optionValue).join(' / ');
  return typeof value === 'number' ? formatExact(value) : String(value ?? 'none');
}

/** An option and its value, as a legend shows them: "4 players", "land tax 0.5", "shuffle". */
export function optionPhrase(option: string, value: unknown): string {
  if (option === 'players') return counted(Number(value), 'player');
  if (option === 'properties' && value) return counted(Number(value), 'property', 'properties');
  if (['group', 'name', 'game', 'onBankruptcy', 'turnOrder', 'strategies'].includes(option)) return optionValue(value);
  return `${optionName(option)} ${optionValue(value)}`;
}
