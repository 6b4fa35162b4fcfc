import { optionName, optionValue } from '../charts/wording/cell-words.js';
import { listed } from '../input/text.js';
import type { Model } from '../models/model.js';
import { isDefault } from '../models/options.js';
import type { Cell } from '../sweep/result.js';

/** The groups set these, and each game has a seed of its own. */
const NOT_RULES = ['players', 'maxRounds', 'seed', 'choices'];

/**
 * Finishes "2,000 simulated games ...", as in "in the exchange game (exchange rule: yard-sale, stake: 0.2)". It names
 * each rule that was changed, and those that tell one kind of game from another even if they were not.
 */
export function rulesWords(model: Model, cell: Cell): string {
  const spec: Record<string, unknown> = { ...cell.spec };
  const named = Object.entries(model.options).filter(([key, option]) => {
    if (NOT_RULES.includes(key) || spec[key] === undefined) return false;
    if (option.onlyUnder) return spec[option.onlyUnder.key] === option.onlyUnder.value;
    return !isDefault(option, spec[key]) || (option.main && key !== 'strategies');
  });
  const rules = named.map(([key]) => {
    const value = optionValue([cell], cell, key);
    // A value that is too large to write out comes back as its number among the cells.
    return `${optionName([cell], key)}: ${value === '#1' ? 'as given' : value}`;
  });
  // "On 100 properties" gives the board, and not the game.
  const game = model.describe(cell.spec).replace(/^on /, `in the ${model.name} game on `);
  return game + (rules.length > 0 ? ` (${rules.join(', ')})` : '');
}

/** A sentence on who played, in a game that has choices to make. */
export function botsWords({ spec }: Cell): string | undefined {
  const { strategies } = spec as { strategies?: string | string[] };
  return strategies && `They were played by ${listed([...new Set([strategies].flat())])} bots.`;
}
