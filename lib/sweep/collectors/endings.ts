import { InputError } from '../../input/input-error.js';
import { ENDINGS_OF_EVERY_CELL } from '../../models/endings.js';
import { shareOf } from '../../statistics/intervals.js';
import { type OwnCode, seatedGame } from '../planning/own-code.js';
import type { PlannedCell } from '../planning/request.js';
import type { AnyCell } from '../result.js';
import type { Collector } from './collector.js';

const MOST_ENDINGS = 100;

export const endings: Collector<Record<string, number>> = {
  name: 'endings',
  watch({ rules }) {
    const counts = new Map<string, number>();
    const inBatch = new Int32Array(MOST_ENDINGS);
    return {
      atEnd({ count, endings, endingNames }) {
        for (let game = 0; game < count; game++) inBatch[endings[game]]++;
        endingNames.forEach((name, index) => {
          if (inBatch[index] > 0) counts.set(name, (counts.get(name) ?? 0) + inBatch[index]);
          inBatch[index] = 0;
        });
        if (counts.size <= MOST_ENDINGS) return;
        const example = [...counts.keys()].at(-1);
        throw new InputError(
          'round',
          `The ${rules.game} game has over ${MOST_ENDINGS} endings, such as "${example}". Return a few fixed names.`,
        );
      },
      tally: () => Object.fromEntries(counts),
    };
  },
  report(counts, cell) {
    Object.assign(cell, { endedBy: {}, endedByCi95: {} });
    for (const [name, count] of Object.entries(counts)) {
      ({ share: cell.endedBy[name], ci95: cell.endedByCi95[name] } = shareOf(count, cell.games));
    }
  },
  size: () => ({ estimates: 2 }),
};

/**
 * Gives each cell a share, if only 0, for every ending of its game: those that its model lists, and those that a
 * user's model was seen to return in any cell.
 */
export function completeEndings(cells: AnyCell[], planned: PlannedCell[], code: OwnCode): void {
  const listed = new Map<string, string[]>();
  const seen = new Map<string, Set<string>>();
  for (const [index, { spec, endedBy }] of cells.entries()) {
    if (!listed.has(spec.game))
      listed.set(spec.game, Object.keys(seatedGame(planned[index].rules, code).model.endings));
    seen.set(spec.game, new Set([...(seen.get(spec.game) ?? []), ...Object.keys(endedBy)]));
  }
  for (const cell of cells) {
    const { game } = cell.spec;
    const names = [...ENDINGS_OF_EVERY_CELL, ...(listed.get(game) ?? []), ...[...(seen.get(game) ?? [])].sort()];
    const { endedBy, endedByCi95 } = cell;
    Object.assign(cell, {
      endedBy: Object.fromEntries(names.map((name) => [name, endedBy[name] ?? 0])),
      endedByCi95: Object.fromEntries(names.map((name) => [name, endedByCi95[name] ?? shareOf(0, cell.games).ci95])),
    });
  }
}
