import { rateOf } from './sweep-rate.js';
import { alternate, atLeast, RUNS } from './timing.js';

/** In games of four seats. */
const turnRate = async (base, games) => (await rateOf({ base, games })).turns;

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
