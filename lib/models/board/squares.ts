export type Square = { readonly name: string } & (
  | { readonly kind: 'street'; readonly group: string; readonly price: number; readonly rent: number }
  | { readonly kind: 'station' | 'utility'; readonly price: number }
  | { readonly kind: 'tax'; readonly tax: number }
  | { readonly kind: 'go' | 'jail' | 'go-to-jail' | 'free-parking' | 'chance' | 'community-chest' }
);

const LONDON: Square[] = [
  { name: 'Go', kind: 'go' },
  { name: 'Old Kent Road', kind: 'street', group: 'brown', price: 60, rent: 2 },
  { name: 'Community Chest', kind: 'community-chest' },
  { name: 'Whitechapel Road', kind: 'street', group: 'brown', price: 60, rent: 4 },
  { name: 'Income Tax', kind: 'tax', tax: 200 },
  { name: "King's Cross Station", kind: 'station', price: 200 },
  { name: 'The Angel Islington', kind: 'street', group: 'light-blue', price: 100, rent: 6 },
  { name: 'Chance', kind: 'chance' },
  { name: 'Euston Road', kind: 'street', group: 'light-blue', price: 100, rent: 6 },
  { name: 'Pentonville Road', kind: 'street', group: 'light-blue', price: 120, rent: 8 },
  { name: 'Jail', kind: 'jail' },
  { name: 'Pall Mall', kind: 'street', group: 'pink', price: 140, rent: 10 },
  { name: 'Electric Company', kind: 'utility', price: 150 },
  { name: 'Whitehall', kind: 'street', group: 'pink', price: 140, rent: 10 },
  { name: 'Northumberland Avenue', kind: 'street', group: 'pink', price: 160, rent: 12 },
  { name: 'Marylebone Station', kind: 'station', price: 200 },
  { name: 'Bow Street', kind: 'street', group: 'orange', price: 180, rent: 14 },
  { name: 'Community Chest', kind: 'community-chest' },
  { name: 'Marlborough Street', kind: 'street', group: 'orange', price: 180, rent: 14 },
  { name: 'Vine Street', kind: 'street', group: 'orange', price: 200, rent: 16 },
  { name: 'Free Parking', kind: 'free-parking' },
  { name: 'Strand', kind: 'street', group: 'red', price: 220, rent: 18 },
  { name: 'Chance', kind: 'chance' },
  { name: 'Fleet Street', kind: 'street', group: 'red', price: 220, rent: 18 },
  { name: 'Trafalgar Square', kind: 'street', group: 'red', price: 240, rent: 20 },
  { name: 'Fenchurch Street Station', kind: 'station', price: 200 },
  { name: 'Leicester Square', kind: 'street', group: 'yellow', price: 260, rent: 22 },
  { name: 'Coventry Street', kind: 'street', group: 'yellow', price: 260, rent: 22 },
  { name: 'Water Works', kind: 'utility', price: 150 },
  { name: 'Piccadilly', kind: 'street', group: 'yellow', price: 280, rent: 24 },
  { name: 'Go to Jail', kind: 'go-to-jail' },
  { name: 'Regent Street', kind: 'street', group: 'green', price: 300, rent: 26 },
  { name: 'Oxford Street', kind: 'street', group: 'green', price: 300, rent: 26 },
  { name: 'Community Chest', kind: 'community-chest' },
  { name: 'Bond Street', kind: 'street', group: 'green', price: 320, rent: 28 },
  { name: 'Liverpool Street Station', kind: 'station', price: 200 },
  { name: 'Chance', kind: 'chance' },
  { name: 'Park Lane', kind: 'street', group: 'dark-blue', price: 350, rent: 35 },
  { name: 'Super Tax', kind: 'tax', tax: 100 },
  { name: 'Mayfair', kind: 'street', group: 'dark-blue', price: 400, rent: 50 },
];

/** The 40 squares of the London board, from Go. */
export const BOARD_SQUARES: readonly Square[] = Object.freeze(LONDON.map((square) => Object.freeze(square)));

// The machine reads these flat lists, which are much quicker than squares of several shapes.

/** List prices by square, with 0 where there is no deed. */
export const PRICES: readonly number[] = LONDON.map((square) => ('price' in square ? square.price : 0));
export const STREET_RENTS: readonly number[] = LONDON.map((square) => ('rent' in square ? square.rent : 0));
export const TAXES: readonly number[] = LONDON.map((square) => ('tax' in square ? square.tax : 0));
export const STATIONS = squaresOf('station');
export const UTILITIES = squaresOf('utility');
export const DEED_COUNT = PRICES.filter((price) => price > 0).length;
export const [JAIL] = squaresOf('jail');
export const [GO_TO_JAIL] = squaresOf('go-to-jail');

function squaresOf(kind: Square['kind']): readonly number[] {
  return LONDON.flatMap((square, index) => (square.kind === kind ? [index] : []));
}
