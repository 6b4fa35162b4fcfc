/** A whole number in groups of three. `toLocaleString` would load locale data on every cold start. */
export function withCommas(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function money(amount: number): string {
  return `$${withCommas(amount)}`;
}

export function listed(items: string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

/** "1 game", "2,000 games". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${Number.isInteger(count) ? withCommas(count) : count} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
