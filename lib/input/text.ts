/** A whole number in groups of three. `toLocaleString` would load locale data on every cold start. */
export function withCommas(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ',');
}
