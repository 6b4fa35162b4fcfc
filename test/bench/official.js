import { rateOf } from './sweep-rate.js';
import { alternate, atLeast, RUNS } from './timing.js';

/** In games of four seats. */
const turnRate = async (base, games) => (await rateOf({ base, games })).turns;

export async function benchOfficial() {
  const rates = await alternate(RUNS, {
    board: () => turnRate({ game: 'board' }, 50_000),
    eager: () => turnRate({ game: 'official', strategies: 'eager' }, 1500),
    trader: () => turnRate({ game: 'official', strategies: 'trader' }, 10_000),
  });
  return [
    ...Object.entries(rates).map(([name, rate]) => ({ name, value: `${(rate / 1e6).toFixed(2)}M turns/s` })),
    atLeast('Official game, four eager, over the board game', rates.eager / rates.board, 0.5),
    atLeast('Official game, four trader, over the board game', rates.trader / rates.board, 0.1),
  ];
}
