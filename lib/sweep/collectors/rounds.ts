import * as v from 'valibot';
import { badValue, field, wholeNumber } from '../../input/validate.js';
import { shareOf } from '../../statistics/intervals.js';
import { estimateOf, type Sample } from '../../statistics/sample.js';
import { lorenzShares, watchedRounds } from '../planning/request.js';
import type { Collector } from './collector.js';
import { curveOf } from './lorenz.js';
import { addColumn, addRows, namedSamples, samplersFor, samplesOf, summariesOf } from './samples.js';

export interface RoundTally {
  running: number;
  whileRunning: Record<string, Sample>;
  carriedForward: Record<string, Sample>;
  lorenz: Sample[];
}

const MAX_ROUNDS_WATCHED = 1000;

const roundList = v.pipe(
  v.array(wholeNumber(0, Number.MAX_SAFE_INTEGER)),
  v.maxLength(MAX_ROUNDS_WATCHED),
  v.transform((rounds) => [...new Set(rounds)].sort((a, b) => a - b)),
);

export const rounds: Collector<RoundTally[]> = {
  name: 'rounds',
  asks: {
    atRounds: {
      schema: field(roundList, 'a list of up to 1,000 whole numbers from 0', []),
      help: 'add the measures after each of these rounds',
    },
  },
  check({ atRounds }, cells) {
    const longest = cells.reduce((most, { rules }) => Math.max(most, rules.maxRounds), 0);
    const last = atRounds.at(-1) ?? 0;
    if (last > longest) throw badValue('atRounds', `no later than maxRounds (${longest})`, last);
  },
  isWanted: ({ request }) => request.atRounds.length > 0,
  watch({ request, rules }) {
    const names = request.measures;
    const stops = watchedRounds(request, rules).map(() => ({
      running: 0,
      whileRunning: samplersFor(names, 'quantiles'),
      carriedForward: samplersFor(names, 'quantiles'),
      lorenz: samplersFor(lorenzShares(request, rules), 'mean'),
    }));
    return {
      atRound(index, { count, measures, lorenz, endings, endingNames }) {
        const stop = stops[index];
        const columns = names.map((name) => measures[name]);
        for (let column = 0; column < names.length; column++)
          addColumn(stop.carriedForward[column], columns[column], count);
        addRows(stop.lorenz, lorenz, count);
        const atLimit = endingNames.indexOf('round-limit');
        for (let game = 0; game < count; game++) {
          if (endings[game] >= 0 && endings[game] !== atLimit) continue;
          stop.running++;
          for (let column = 0; column < names.length; column++) stop.whileRunning[column].add(columns[column][game]);
        }
      },
      tally: () =>
        stops.map(({ running, whileRunning, carriedForward, lorenz }) => ({
          running,
          whileRunning: namedSamples(names, whileRunning),
          carriedForward: namedSamples(names, carriedForward),
          lorenz: samplesOf(lorenz),
        })),
    };
  },
  report(stops, cell, subject) {
    cell.atRounds = stops.map(({ running, whileRunning, carriedForward, lorenz }, index) => ({
      round: subject.request.atRounds[index],
      running: shareOf(running, cell.games),
      whileRunning: summariesOf(whileRunning),
      carriedForward: summariesOf(carriedForward),
      ...(subject.request.lorenz && { lorenz: curveOf(lorenz.map(estimateOf), subject) }),
    }));
  },
  size({ request, rules }) {
    const stops = watchedRounds(request, rules).length;
    const points = lorenzShares(request, rules).length;
    // These are indented further than the others.
    return {
      estimates: stops * (1 + points),
      summaries: stops * 2.3 * (request.measures.length + (request.roundStatistics?.length ?? 0)),
    };
  },
  tables: {
    rounds: ({ atRounds = [] }) => atRounds.map(({ lorenz: _, ...round }) => round),
    'rounds-lorenz': ({ atRounds = [] }) =>
      atRounds.flatMap(({ round, lorenz = [] }) => lorenz.map((point) => ({ round, ...point }))),
  },
};
