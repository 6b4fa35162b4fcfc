import { flagField } from '../../input/validate.js';
import type { Estimate } from '../../statistics/estimate.js';
import { type Sample, summaryOf } from '../../statistics/sample.js';
import type { Subject } from '../planning/request.js';
import { lorenzShares } from '../planning/request.js';
import type { MeanLorenz } from '../result.js';
import type { Collector } from './collector.js';
import { addRows, samplersFor, samplesOf } from './samples.js';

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
