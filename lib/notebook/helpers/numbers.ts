import { isEstimate, pointOf, type Value } from '../../charts/reading/estimate.js';
import { formatEstimate, formatExact, formatNumber } from '../../charts/wording/format.js';

/**
 * A fraction as a percentage, for a finding or a title. An estimate keeps its interval.
 *
 * @example percent(0.4619) // '46.2%'
 * @example percent({ share: 0.314, ci95: [0.312, 0.316] }) // '31.4% (31.2% to 31.6%)'
 */
export function percent(value: Value): string {
  return numberText(value, "percent's value", true);
}

/**
 * A number or an estimate, rounded to two significant digits and without its interval.
 *
 * @example about(estimate([0.46, 0.474])) // 0.47
 * @example percent(about(0.4619)) // '46%'
 */
export function about(value: Value): number | null {
  const { y } = pointOf(value, "about's value");
  if (y === null) return null;
  const rounded = Number(y.toPrecision(2));
  // A share just short of all is not all.
  return rounded === 1 && y < 1 ? Number((1 - Number((1 - y).toPrecision(1))).toFixed(12)) : rounded;
}

export function numberText(value: Value, name: string, isPercent: boolean, digits = 3): string {
  const { y, interval } = pointOf(value, name);
  if (y === null) return 'not defined';
  for (const end of interval ?? []) pointOf(end, `An end of the interval of ${name}`);
  if (isEstimate(value) && interval) return formatEstimate(y, interval, isPercent);
  // A short number was typed or rounded, so it needs no padding with zeros.
  const shown = Number((isPercent ? y * 100 : y).toPrecision(12));
  const isShort = shown === Number(shown.toPrecision(digits)) && Math.abs(shown) >= 1e-6 && Math.abs(shown) < 1e15;
  return isShort ? formatExact(shown) + (isPercent ? '%' : '') : formatNumber(y, isPercent, digits);
}
