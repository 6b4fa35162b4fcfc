import * as lab from '../../dist/index.js';

/** One of every chart, with the awkward cases: debt, crowds, long games and long names. */
export async function gallery() {
  const { play, compare } = lab;
  const sweep = (spec) => lab.sweep({ games: 200, seed: 'gallery', ...spec }, { threads: 1 });
  const game = play({}, { history: true });
  const board = play({ game: 'board', seed: 'gallery' }, { history: true });
  const debt = play({ onBankruptcy: 'debt', maxRounds: 300, seed: 'gallery' }, { history: true });
  const crowd = play({ players: 10_000, seed: 'gallery' }, { history: true });
  const long = play({ players: 4, properties: 13, onBankruptcy: 'continue', maxRounds: 100_000 }, { history: true });
  const atRounds = [0, 1, 2, 5, 10, 20, 50, 100, 200];
  const base = { maxRounds: 200 };
  const byPlayers = await sweep({
    base,
    vary: { players: [2, 4, 15, 50, 200, 1000] },
    lorenz: true,
    measures: ['giniCorrected'],
  });
  const grid = await sweep({ base, vary: { players: [2, 4, 8, 15], properties: [13, 20, 40, 70, 100, 200, 1000] } });
  const overRounds = await sweep({ base: { ...base, properties: 40 }, vary: { players: [2, 4, 8] }, atRounds });
  const onBankruptcy = ['stop', 'continue', 'debt', 'land-to-creditor', 'land-to-bank'];
  const rules = await sweep({ base, vary: { onBankruptcy }, atRounds, lorenz: true });
  const rulesGrid = await sweep({ base, vary: { players: [2, 4], onBankruptcy } });
  const seats = await sweep({ vary: { turnOrder: ['fixed', 'shuffle', 'snake'] }, bySeat: true, games: 2000 });
  const boards = await sweep({ base: { game: 'board' }, vary: { players: [2, 3, 4] } });
  const variants = {
    'Salary doubled': { salary: 200 },
    'Half of every rent goes to a pot that all players share': { landTax: 0.5 },
    'Flat rents': { rents: 'flat' },
  };
  const early = await compare({ variants, games: 200 });
  const late = await compare({ base: { ...base, onBankruptcy: 'continue' }, variants, games: 200 });
  const ginis = Array.from({ length: 2000 }, (_, k) => play({ seed: `gallery:${k}` }).measures.gini);
  const title =
    'Luck alone leaves the richest of 15 players with $280, and the poorest with $0, after only five rounds';
  const sizes = [13, 20, 40, 70, 100, 200, 1000];
  const countries = {
    Slovakia: 0.24,
    Slovenia: 0.243,
    Germany: 0.32,
    'United States': 0.41,
    Brazil: 0.52,
    'South Africa': 0.63,
  };
  const references = (key) => Object.entries(countries).map(([label, gini]) => ({ [key]: gini, label }));
  const official = play({ game: 'official', strategies: 'eager', players: 3, maxRounds: 60, seed: 'gallery' });

  return {
    referencesAbove: lab.histogram(ginis, { xLabel: 'Gini coefficient', references: references('x') }),
    referencesBeside: lab.measureChart(byPlayers, 'gini', { logX: true, references: references('y') }),
    owners: lab.boardChart(official),
    years: lab.seriesChart({ x: [2021, 2022, 2023], y: [1, 3, 2] }, { references: [{ x: 2022, label: 'New rule' }] }),
    matrix: lab.heatmapChart(
      [
        [0.7, 0.3],
        [0.3, 0.7],
      ],
      { rows: ['Poor', 'Rich'], columns: [2020, 2025], percent: true },
    ),
    lorenzGroups: lab.lorenzChart({
      Fifths: { groupShares: [5, 10, 15, 23, 47] },
      Weighted: { values: [1, 9], weights: [8, 2] },
    }),
    lorenz: lab.lorenzChart(game, { title }),
    lorenzDebt: lab.lorenzChart({ Debt: debt, Crowd: crowd, '<b>Plain</b> %{x}': [1, 2, 3] }),
    lorenzMeans: lab.lorenzChart(byPlayers, { band: 'games' }),
    lorenzSlider: lab.lorenzSliderChart(debt),
    lorenzSliderMeans: lab.lorenzSliderChart(rules),
    balance: lab.balanceChart(game),
    balanceBoard: lab.balanceChart(board),
    balanceCrowd: lab.balanceChart(crowd),
    wealth: lab.wealthChart(game),
    wealthLong: lab.wealthChart(long),
    histogram: lab.histogram(ginis, { xLabel: 'Gini coefficient', references: [{ x: 0.41, label: 'This game' }] }),
    histogramLog: lab.histogram(
      crowd.players.map(({ wealth }) => wealth),
      { of: 'players', logX: true, logY: true },
    ),
    tail: lab.tailChart(crowd),
    tails: lab.tailChart({ Crowd: crowd, Debt: debt, '<b>Plain</b> %{x}': ginis }),
    measure: lab.measureChart(byPlayers, ['gini', 'giniCorrected'], { logX: true, band: 'games' }),
    measureLines: lab.measureChart(grid, 'rounds', {
      logX: true,
      logY: true,
      references: [{ y: 200, label: 'Limit' }],
    }),
    measureNames: lab.measureChart(rulesGrid, 'gini', { x: 'onBankruptcy' }),
    measureGames: lab.measureChart({ Ring: overRounds, Board: boards }, 'ended'),
    rounds: lab.roundsChart(overRounds.cells[1], 'gini', { logX: true }),
    roundsBoth: lab.roundsChart(overRounds, 'maxOverMean', { games: 'both' }),
    survival: lab.survivalChart(overRounds),
    heatmap: lab.heatmapChart(grid, 'ended'),
    heatmapNames: lab.heatmapChart(rulesGrid),
    seat: lab.seatChart(seats.cells[0]),
    seats: lab.seatChart(seats, 'wealthShare'),
    difference: lab.differenceChart({ 'First bankruptcy': early, 'Round 200': late }),
    endings: lab.endingsChart(boards),
    ending: lab.endingsChart(boards.cells[0]),
    board: lab.boardChart(lab.landingFrequencies(), {
      label: 'Share of all landings in the long run, by the exact solution',
      percent: true,
    }),
    series: lab.seriesChart(
      [
        { name: 'Simulated', x: sizes, y: grid.cells.slice(-7).map((cell) => cell.stats.rounds), style: 'markers' },
        { name: '0.6 × square root', x: sizes, y: sizes.map((size) => 0.6 * Math.sqrt(size)), style: 'dashed' },
      ],
      { xLabel: 'Properties', yLabel: 'Game length (rounds)', logX: true },
    ),
  };
}
