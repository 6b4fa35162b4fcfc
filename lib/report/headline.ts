import { formatMeasure } from '../charts/wording/bound-words.js';
import { formatNumber } from '../charts/wording/format.js';
import type { Measured } from './measured.js';

/** The main finding, in one sentence. */
export function headlineOf(measured: Measured): string {
  const { n, measures, bounds } = measured;
  if (measures.gini === null) return 'The total is not above zero, so inequality cannot be measured.';
  const across = `${formatNumber(n)} ${bounds ? 'group' : 'row'}${n === 1 ? '' : 's'}`;
  const gini = `${'giniBounds' in measures ? 'from ' : ''}${formatMeasure('gini', measures, bounds)}`;
  return `Across ${across} the Gini is ${gini}, and the poorest half hold ${formatMeasure('bottom50Share', measures, bounds)} of the total.`;
}
