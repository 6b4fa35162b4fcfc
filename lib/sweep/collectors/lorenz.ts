import { flagField } from '../../input/validate.js';
import type { Estimate, Summary } from '../../statistics/estimate.js';
import { type Sample, summaryOf } from '../../statistics/sample.js';
import { lorenzShares } from '../planning/request.js';
import type { Collector, Subject } from './collector.js';
import { addRows, samplersFor, samplesOf } from './samples.js';

/** The wealth share of the poorest `populationShare`, over games. There is a point for each player, or each 1% past 100 players. */
export type MeanLorenz<Point extends Estimate = Estimate> = ({ populationShare: number } & Point)[];

declare module './list.js' {
  interface Asks {
    /** Adds the mean Lorenz curve. */
    lorenz?: boolean;
  }
  interface Collected {
    /** With `lorenz`. */
    lorenz?: MeanLorenz<Summary>;
  }
}

export function curveOf<Point extends Estimate>(points: Point[], { request, rules }: Subject): MeanLorenz<Point> {
  return lorenzShares(request, rules).map((populationShare, index) => ({ populationShare, ...points[index] }));
}

export const lorenz: Collector<Sample[]> = {
  name: 'lorenz',
  asks: { lorenz: { schema: flagField(), help: 'add mean Lorenz curves' } },
  isWanted: ({ request }) => request.lorenz,
  watch({ request, rules }) {
    const samplers = samplersFor(lorenzShares(request, rules), 'quantiles');
    return { atEnd: (games) => addRows(samplers, games.lorenz, games.count), tally: () => samplesOf(samplers) };
  },
  report(samples, cell, subject) {
    cell.lorenz = curveOf(samples.map(summaryOf), subject);
  },
  size: ({ request, rules }) => ({ summaries: lorenzShares(request, rules).length }),
  tables: { lorenz: ({ lorenz = [] }) => lorenz },
};
