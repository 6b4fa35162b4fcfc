export type OfficialSquare = { readonly name: string } & (
  | {
      readonly kind: 'street';
      readonly group: string;
      readonly price: number;
      readonly houseCost: number;
      /** Bare, with 1 to 4 houses, and with a hotel. */
      readonly rents: readonly number[];
    }
  | { readonly kind: 'railroad' | 'utility'; readonly price: number }
  | { readonly kind: 'tax'; readonly tax: number }
  | { readonly kind: 'go' | 'jail' | 'go-to-jail' | 'free-parking' | 'chance' | 'community-chest' }
);

function street(name: string, group: string, price: number, houseCost: number, rents: number[]): OfficialSquare {
  return { name, kind: 'street', group, price, houseCost, rents: Object.freeze(rents) };
}

const ATLANTIC_CITY: OfficialSquare[] = [
  { name: 'Go', kind: 'go' },
  street('Mediterranean Avenue', 'brown', 60, 50, [2, 10, 30, 90, 160, 250]),
  { name: 'Community Chest', kind: 'community-chest' },
  street('Baltic Avenue', 'brown', 60, 50, [4, 20, 60, 180, 320, 450]),
  { name: 'Income Tax', kind: 'tax', tax: 200 },
  { name: 'Reading Railroad', kind: 'railroad', price: 200 },
  street('Oriental Avenue', 'light-blue', 100, 50, [6, 30, 90, 270, 400, 550]),
  { name: 'Chance', kind: 'chance' },
  street('Vermont Avenue', 'light-blue', 100, 50, [6, 30, 90, 270, 400, 550]),
  street('Connecticut Avenue', 'light-blue', 120, 50, [8, 40, 100, 300, 450, 600]),
  { name: 'Jail', kind: 'jail' },
  street('St. Charles Place', 'pink', 140, 100, [10, 50, 150, 450, 625, 750]),
  { name: 'Electric Company', kind: 'utility', price: 150 },
  street('States Avenue', 'pink', 140, 100, [10, 50, 150, 450, 625, 750]),
  street('Virginia Avenue', 'pink', 160, 100, [12, 60, 180, 500, 700, 900]),
  { name: 'Pennsylvania Railroad', kind: 'railroad', price: 200 },
  street('St. James Place', 'orange', 180, 100, [14, 70, 200, 550, 750, 950]),
  { name: 'Community Chest', kind: 'community-chest' },
  street('Tennessee Avenue', 'orange', 180, 100, [14, 70, 200, 550, 750, 950]),
  street('New York Avenue', 'orange', 200, 100, [16, 80, 220, 600, 800, 1000]),
  { name: 'Free Parking', kind: 'free-parking' },
  street('Kentucky Avenue', 'red', 220, 150, [18, 90, 250, 700, 875, 1050]),
  { name: 'Chance', kind: 'chance' },
  street('Indiana Avenue', 'red', 220, 150, [18, 90, 250, 700, 875, 1050]),
  street('Illinois Avenue', 'red', 240, 150, [20, 100, 300, 750, 925, 1100]),
  { name: 'B&O Railroad', kind: 'railroad', price: 200 },
  street('Atlantic Avenue', 'yellow', 260, 150, [22, 110, 330, 800, 975, 1150]),
  street('Ventnor Avenue', 'yellow', 260, 150, [22, 110, 330, 800, 975, 1150]),
  { name: 'Water Works', kind: 'utility', price: 150 },
  street('Marvin Gardens', 'yellow', 280, 150, [24, 120, 360, 850, 1025, 1200]),
  { name: 'Go to Jail', kind: 'go-to-jail' },
  street('Pacific Avenue', 'green', 300, 200, [26, 130, 390, 900, 1100, 1275]),
  street('North Carolina Avenue', 'green', 300, 200, [26, 130, 390, 900, 1100, 1275]),
  { name: 'Community Chest', kind: 'community-chest' },
  street('Pennsylvania Avenue', 'green', 320, 200, [28, 150, 450, 1000, 1200, 1400]),
  { name: 'Short Line', kind: 'railroad', price: 200 },
  { name: 'Chance', kind: 'chance' },
  street('Park Place', 'dark-blue', 350, 200, [35, 175, 500, 1100, 1300, 1500]),
  { name: 'Luxury Tax', kind: 'tax', tax: 100 },
  street('Boardwalk', 'dark-blue', 400, 200, [50, 200, 600, 1400, 1700, 2000]),
];

/** The 40 squares of the US board of 2008, from Go. */
export const OFFICIAL_SQUARES: readonly OfficialSquare[] = Object.freeze(
  ATLANTIC_CITY.map((square) => Object.freeze(square)),
);

export const JAIL = ATLANTIC_CITY.findIndex(({ kind }) => kind === 'jail');
export const GO_TO_JAIL = ATLANTIC_CITY.findIndex(({ kind }) => kind === 'go-to-jail');
