import { counted } from '../../input/text.js';
import { BUILT_IN, gameWords } from '../../models/lookup.js';
import type { Option } from '../../models/options.js';
import { ownOptions } from '../../models/own/options.js';
import { countValues, type GroupedCell, keyOf, optionOf, variedOptions } from '../reading/cells.js';
import { distinct, extent, isRecord } from '../reading/numbers.js';
import { formatExact } from './format.js';
import { wordsOf } from './names.js';

/** `name` is a rule set's name in a comparison, and `group` the name that the caller gave a whole sweep. */
const NAMING: Record<string, Pick<Option, 'label' | 'phrase'>> = {
  group: { label: 'Sweep', phrase: 'alone' },
  name: { label: 'Rules', phrase: 'alone' },
  game: { label: 'Game', phrase: 'alone' },
};
const LONGEST_VALUE = 80;

/** A result names a user's model but does not hold it, so its own options go by their labels or keys. */
function wordsFor(cells: GroupedCell[], option: string): Pick<Option, 'label' | 'phrase'> {
  const { spec, labels } = cells.find((cell) => optionOf(cell, option) !== undefined) ?? {};
  const options = { ...(BUILT_IN.find(({ name }) => name === spec?.game)?.options ?? ownOptions()), ...NAMING };
  return Object.hasOwn(options, option) ? options[option] : { label: labels?.[option] ?? wordsOf(option) };
}

export function optionLabel(cells: GroupedCell[], option: string): string {
  return wordsFor(cells, option).label;
}

/** The label without its unit, for the middle of a sentence. */
export function optionName(cells: GroupedCell[], option: string): string {
  return optionLabel(cells, option).replace(/ \(.*/, '').toLowerCase();
}

/** A value too large to write out, such as a position on the board, is numbered in the order of the cells. */
export function optionValue(cells: GroupedCell[], cell: GroupedCell, option: string): string {
  const value = optionOf(cell, option);
  const text = textOf(value);
  if (!isRecord(value) && !(Array.isArray(value) && text.length > LONGEST_VALUE)) return text;
  const large = cells.filter((other) => optionOf(other, option) && typeof optionOf(other, option) === 'object');
  return `#${distinct(large.map((other) => keyOf(other, [option]))).indexOf(keyOf(cell, [option])) + 1}`;
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(' / ');
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return typeof value === 'number' ? formatExact(value) : String(value ?? 'none');
}

/** An option and its value, as a legend shows them: "4 players", "land tax 0.5", "shuffle". */
export function optionPhrase(cells: GroupedCell[], cell: GroupedCell, option: string): string {
  const [{ phrase }, value] = [wordsFor([cell], option), optionOf(cell, option)];
  if (phrase === 'alone') return optionValue(cells, cell, option);
  if (phrase && typeof value === 'number') return counted(value, ...phrase);
  return `${optionName(cells, option)} ${optionValue(cells, cell, option)}`;
}

export function labelOf(cells: GroupedCell[], cell: GroupedCell, options: string[]): string {
  const held = options.filter((option) => optionOf(cell, option) !== undefined);
  return held.map((option) => optionPhrase(cells, cell, option)).join(', ');
}

/** A name for each cell, which is empty for a lone one. Cells of several sweeps can have the same options, and are numbered. */
export function labelsOf(cells: GroupedCell[]): string[] {
  const varied = variedOptions(cells);
  const labels = cells.map((cell) => labelOf(cells, cell, varied));
  return repeatsOf(labels).map((repeat, index) =>
    [labels[index], repeat && `run ${repeat}`].filter(Boolean).join(', '),
  );
}

/** For each label that comes more than once, which time this is, from 1. For the others, 0. */
export function repeatsOf(labels: string[]): number[] {
  const counts = new Map<string, number>();
  const times = labels.map((label) => Number(counts.set(label, (counts.get(label) ?? 0) + 1).get(label)));
  return times.map((time, index) => (counts.get(labels[index]) === 1 ? 0 : time));
}

/** "10,000 games for each point, with 4 players on 100 properties". It names only what the cells share. */
export function describeCells(cells: GroupedCell[], each: string): string {
  const [fewest, most] = extent(cells.map(({ games }) => games));
  const games = `${fewest < most ? `${formatExact(fewest)} to ` : ''}${counted(most, 'game')}`;
  const settings = distinct(cells.map(({ spec }) => gameWords(spec.game).describe(spec)));
  const shared = [
    countValues(cells, ['players']) === 1 && `with ${counted(cells[0].spec.players, 'player')}`,
    settings.length === 1 && settings[0],
  ].filter(Boolean);
  return `${games}${cells.length > 1 ? ` for each ${each}` : ''}${shared.length > 0 ? `, ${shared.join(' ')}` : ''}`;
}
