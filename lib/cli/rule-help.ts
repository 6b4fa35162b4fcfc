import { allowedBy, defaultOf } from '../input/validate.js';
import type { Model } from '../models/model.js';

/** What an option allows, on one line for each set of games that agree. Empty if none of them has it. */
export function helpFor(key: string, models: readonly Model[]): string {
  const gamesByRule = new Map<string, string[]>();
  for (const { name, options } of models.filter((model) => Object.hasOwn(model.options, key))) {
    const fallback = defaultOf(options[key].schema);
    const rule = allowedBy(options[key].schema) + (fallback === undefined ? '' : ` (default ${fallback})`);
    gamesByRule.set(rule, [...(gamesByRule.get(rule) ?? []), name]);
  }
  const lines = [...gamesByRule].map(([rule, games]) =>
    games.length === models.length ? rule : `${games.join(', ')}: ${rule}`,
  );
  if (key === 'strategies' && lines.length > 0) lines.push('A seat may also be a file of yours, such as ./bold.js');
  return lines.join('\n');
}
