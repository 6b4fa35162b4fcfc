// What version 0.2 (commit 0def6d8) was asked. Files that these name are in `stored/given/`.

const RECORDS = { history: true, events: true };
const HOUSE_RULES = { auctions: false, freeParkingPot: true, goBonus: 200, landTax: 0.25, dice: [2, 1, 2] };
const START = { seat: 1, players: [{ cash: 420 }, { cash: 90 }], deeds: [{ square: 39, owner: 0 }] };

export const GAMES = [
  ...['trader', 'eager', 'patient', 'random'].map((strategies) => [{ game: 'official', strategies, seed: 'r' }]),
  [{ game: 'official', strategies: ['trader', 'random', 'eager'], maxRounds: 12, seed: 4, ...HOUSE_RULES }, RECORDS],
  [{ game: 'official', start: START, rolls: [[3, 4]], wealthTax: 0.01, basicIncome: 5, goal: 'everyone-doubled' }],
  [{ game: 'official', strategies: ['human', 'eager'], rolls: [[1, 2]], choices: [{ type: 'decline' }] }],
  [{ game: 'exchange', players: 9, saving: 0.5, maxRounds: 30 }],
  [{ game: 'exchange', players: 8, exchangeRule: 'yard-sale', wealthTax: 0.01, maxRounds: 5, seed: 'y' }, RECORDS],
];

/** Each is a command line. What follows `<` is typed in, with `;` for Enter. */
export const COMMANDS = [
  'run --game official --max-rounds 20 --free-parking-pot --seed demo',
  'run --game official --players 2 --max-rounds 3 --format csv',
  'run --model gifts.js --players 5 --traits 3 --samples 4 --max-rounds 40 --format json',
  'run --game board --strategies last.js,buyer --max-rounds 5 --format json',
  'run --game official --strategies last.js,trader --max-rounds 3 --format json',
  'sweep --model gifts.js --players 4 --traits 1,9 --max-rounds 30 --games 40 --statistics mine.js --at-rounds 2 --format json',
  'sweep --game official --strategies trader/eager --rotate-seats --by-seat --max-rounds 50 --games 40 --format json',
  'sweep --game exchange --players 6 --saving 0..1:0.5 --max-rounds 9 --games 30 --format csv',
  'compare --game official --max-rounds 30 --games 30 --by-seat --variant pot --free-parking-pot --format json',
  'measure class.csv --by Table --resamples 50 --among-countries wealth --format json',
  'measure class.csv --by Table --resamples 50 --among-games --rounds 5 --games 50 --format json',
  'measure class.csv --by Table --resamples 50 --format csv',
  'play --names Hat --strategies human,random --seed tea <y;n;y;y;n;y;y;n;y;y;y;q',
  'play --game official --names Hat --strategies human,trader --go-bonus 50 --seed tea <;n;90;;y;d;;y;;y;q',
  'odds monopoly-game-2.json --games 50 --format json',
];

export const COMMAND_NAMES = 'run play odds sweep compare measure worker render lab serve'.split(' ');

export const ADDRESSES = [
  '/api/game?game=official&maxRounds=5&auctions=false&rolls=[[3,4],[6,6]]',
  '/api/game?game=official&strategies=human,eager&rolls=[[1,2]]&choices=[{"type":"decline"}]',
  '/api/game?game=exchange&players=4&exchangeRule=yard-sale&maxRounds=5&history=true',
  '/api/squares?game=official',
  '/api/squares?game=board',
];

/** It is interrupted in its second cell, and resumed. */
export async function checkpointed({ loadModel, loadStatistics }, given) {
  return {
    base: { game: await loadModel(given('gifts.js')), players: 3, traits: 0.01, maxRounds: 20_000 },
    variants: { more: { samples: 3 } },
    statistics: await loadStatistics(given('mine.js')),
    games: 120,
    atRounds: [2],
    bySeat: true,
    lorenz: true,
  };
}
