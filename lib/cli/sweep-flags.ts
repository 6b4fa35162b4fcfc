import { numberOrText, valueFromText } from '../game/spec-text.js';
import { withCommas } from '../input/text.js';
import { badValue } from '../input/validate.js';
import { MAX_CELLS } from '../sweep/plan.js';

/** Commas separate the values to try, so a list by seat or by square takes slashes. */
const INNER_SEPARATOR = '/';

/** The values in a flag such as `2,4,8`, `2..10` or `buyer/cautious,buyer/random`. */
function listFromText(key: string, text: string): unknown[] {
  return text.split(',').flatMap((item): unknown[] => {
    const range = /^(\d+)\.\.(\d+)$/.exec(item.trim());
    if (range === null && item.includes('..')) throw badValue(key, 'a range of whole numbers, such as 2..10', item);
    if (range === null) return [valueFromText(key, item.trim(), INNER_SEPARATOR)];
    const [first, last] = [Number(range[1]), Number(range[2])];
    if (last < first || last - first >= MAX_CELLS) {
      throw badValue(key, `a rising range of at most ${withCommas(MAX_CELLS)} values`, item);
    }
    return Array.from({ length: last - first + 1 }, (_, step) => first + step);
  });
}

/** A sweep's spec from its flags, not yet checked. */
export function sweepFromFlags(flags: Record<string, string | boolean | undefined>): unknown {
  const { games, seed, measures, atRounds, bySeat, lorenz, ...rules } = flags;
  const list = (key: string, text: unknown): unknown =>
    typeof text === 'string' ? listFromText(key, text) : undefined;
  return {
    vary: Object.fromEntries(Object.entries(rules).map(([key, text]) => [key, list(key, text)])),
    games: typeof games === 'string' ? numberOrText(games) : undefined,
    seed,
    measures: list('measures', measures),
    atRounds: list('atRounds', atRounds),
    bySeat,
    lorenz,
  };
}
