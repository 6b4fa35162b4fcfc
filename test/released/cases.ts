// What the first release was asked. `stored/` holds its answers, which every later release must still give.

const RINGS = ['stop', 'continue', 'debt', 'land-to-creditor', 'land-to-bank'].flatMap((onBankruptcy) =>
  ['fixed', 'shuffle', 'rotate', 'snake'].map((turnOrder, index) => ({
    players: 5,
    properties: 30,
    maxRounds: 60,
    onBankruptcy,
    turnOrder,
    ...[{}, { landTax: 0.3 }, { wealthTax: 0.01, basicIncome: 2 }, { rents: 'flat', salary: 12.5 }][index],
    seed: index % 2 ? 7 + index : `${onBankruptcy}:${index}`,
  })),
);

export const GAMES = [
  [{}],
  [
    { startingCash: [5, 50, 500], rents: [1, 20, 3, 40, 5], maxRounds: 9, seed: 'é' },
    { history: true, events: true },
  ],
  ...RINGS.map((spec) => [spec]),
  ...['buyer', 'cautious', 'random', 'miser', 'investor'].map((strategies) => [
    { game: 'board', strategies, seed: 'b' },
  ]),
  [
    { game: 'board', strategies: ['random', 'investor'], maxRounds: 9, seed: 3 },
    { history: true, events: true },
  ],
  [{ game: 'board', strategies: ['human', 'buyer'], seed: 'b', choices: ['buy'] }],
];

const EVERYTHING = { measures: ['theil', 'palma'], bySeat: true, lorenz: true, atRounds: [0, 2, 40] };

export const SWEEPS = {
  plain: { vary: { players: [2, 15, 70] }, base: { maxRounds: 300 }, games: 3000, seed: 'released' },
  rules: {
    base: { players: 4, properties: 20, maxRounds: 50, landTax: 0.25 },
    vary: { onBankruptcy: ['continue', 'debt', 'land-to-bank'], turnOrder: ['fixed', 'shuffle'] },
    games: 300,
  },
  everything: { base: { players: 3, maxRounds: 40 }, vary: { properties: [9, 40] }, games: 500, ...EVERYTHING },
  board: { base: { game: 'board', strategies: ['buyer', 'random'], maxRounds: 40 }, games: 200, ...EVERYTHING },
  comparison: { base: { players: 3, maxRounds: 40 }, variants: { tax: { landTax: 0.5 } }, games: 500, ...EVERYTHING },
};

/** Each was interrupted in the middle of its last cell. */
export const INTERRUPTED = {
  ring: {
    base: { players: 2, properties: 10, maxRounds: 100_000, onBankruptcy: 'continue' },
    variants: { tax: { landTax: 0.5 } },
    games: 50,
    ...EVERYTHING,
  },
  rows: {
    base: { game: 'board', strategies: 'miser', maxRounds: 30_000, players: 2 },
    games: 400,
    measures: ['hoover'],
  },
};

export const COMMANDS = [
  '15 100 100000',
  'run --starting-cash 100,200 --seed 007 --max-rounds 3',
  'run --game board --strategies buyer,cautious --seed demo',
  'run --players 2 --max-rounds 2 --history --format csv',
  'run --game board --players 2 --format csv',
  'sweep --players 2..3 --properties 20 --max-rounds 30 --games 50 --by-seat --at-rounds 2',
  'sweep --game board --strategies buyer/cautious,cautious/buyer --games 20 --measures hhi --format csv',
];

export const QUERIES = ['m=4&n=30&rounds=20&seed=q', 'game=board&strategies=human,buyer&seed=q&choices=', 'rents=3'];
