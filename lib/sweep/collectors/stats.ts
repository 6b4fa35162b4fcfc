import * as v from 'valibot';
import { MEASURE_NAMES, type MeasureName } from '../../inequality/measure.js';
import { field, oneOf } from '../../input/validate.js';
import type { Sample } from '../../statistics/sample.js';
import type { Subject } from '../planning/request.js';
import type { Collector } from './collector.js';
import { addColumn, namedSamples, sampleOfColumn, samplersFor, summariesOf } from './samples.js';

const withTheUsual = v.transform((names: MeasureName[]) => [...new Set(['gini', 'maxOverMean', ...names])]);

function size({ request }: Subject): { summaries: number } {
  return { summaries: request.measures.length + 1 + request.statistics.length };
}

/** Each measure at the end of the game, and its length. The user's own statistics join these later. */
export const stats: Collector<Record<string, Sample>> = {
  name: 'stats',
  asks: {
    measures: {
      schema: field(v.pipe(v.array(v.picklist(MEASURE_NAMES)), withTheUsual), `a list of ${oneOf(MEASURE_NAMES)}`, []),
      help: `more measures: ${MEASURE_NAMES.join(', ')}`,
    },
  },
  watch({ request }) {
    const names = [...request.measures, 'rounds' as const];
    const samplers = samplersFor(names, 'quantiles');
    return {
      atEnd({ count, measures, rounds }) {
        for (let column = 0; column < names.length; column++) {
          const name = names[column];
          addColumn(samplers[column], name === 'rounds' ? rounds : measures[name], count);
        }
      },
      tally: () => namedSamples(names, samplers),
    };
  },
  report(samples, cell) {
    cell.stats = summariesOf(samples);
  },
  size,
};

/** The same, less the baseline's, game by game. */
export const differences: Collector<Record<string, Sample>> = {
  name: 'differences',
  isWanted: ({ baseline }) => baseline !== undefined,
  pair: ({ request }, rows, baseline) => ({
    ...Object.fromEntries(
      request.measures.map((name) => [name, sampleOfColumn(rows.measures[name], baseline.measures[name])]),
    ),
    rounds: sampleOfColumn(rows.rounds, baseline.rounds),
  }),
  report(samples, cell) {
    cell.difference = summariesOf(samples);
  },
  size,
};
