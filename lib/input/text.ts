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

/** "a, b, c and 1,200 more". `join` joins the names of a list that is short enough to be given whole. */
export function firstFew<Item>(
  items: readonly Item[],
  most: number,
  nameOf: (item: Item) => string,
  join = (names: string[]): string => names.join(', '),
): string {
  const names = items.slice(0, most).map((item) => nameOf(item));
  return items.length > most ? listed([...names, `${withCommas(items.length - most)} more`]) : join(names);
}

/** Enough of a line to know it by. */
export function startOf(line: string): string {
  return line.replace(/(?<=^.{50}).+/u, '…');
}

/** "1 game", "2,000 games". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${Number.isInteger(count) ? withCommas(count) : count} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
