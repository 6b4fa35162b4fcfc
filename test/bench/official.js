import { sweep } from '../../dist/index.js';
import { alternate, atLeast } from './timing.js';

const RUNS = 5;

/** Turns per CPU-second on one thread, in games of four seats. */
async function turnRate(base, games) {
  const before = process.cpuUsage();
  const { cells } = await sweep({ base, games, seed: 'bench' }, { threads: 1 });
  const { user, system } = process.cpuUsage(before);
  return (cells[0].turns * 1e6) / (user + system);
}

export async function benchOfficial() {
  const rates = await alternate(RUNS, {
    board: () => turnRate({ game: 'board' }, 20_000),
    eager: () => turnRate({ game: 'official', strategies: 'eager' }, 600),
    trader: () => turnRate({ game: 'official', strategies: 'trader' }, 3000),
  });
  return [
    ...Object.entries(rates).map(([name, rate]) => ({ name, value: `${(rate / 1e6).toFixed(2)}M turns/s` })),
    atLeast('Official game, four eager, over the board game', rates.eager / rates.board, 0.5),
    atLeast('Official game, four trader, over the board game', rates.trader / rates.board, 0.1),
  ];
}
