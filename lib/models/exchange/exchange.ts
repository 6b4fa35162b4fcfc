import { defineModel } from '../own/define-model.js';

// The textbook answer to our question: equals trade at random, and nobody has an edge. To try a rule of your own, copy
// this file and import defineModel from 'monopoly-lab'.
export default defineModel({
  name: 'pair exchange',
  about: 'No board: each round, players meet in random pairs and money changes hands by pure chance.',
  options: {
    exchangeRule: { default: 'random-split', oneOf: ['random-split', 'yard-sale'], label: 'Exchange rule' },
    saving: { default: 0, min: 0, max: 1, label: 'Saving (share kept)' },
    stake: { default: 0.2, min: 0, max: 1, label: "Stake (share of the poorer one's wealth)" },
    wealthTax: { default: 0, min: 0, max: 1, label: 'Wealth tax (share a round)' },
  },

  setup: ({ wealth }) => ({ seats: wealth.map((_, seat) => seat) }),

  round({ wealth, options, random, state }) {
    const { exchangeRule, saving, stake, wealthTax } = options;

    // Neighbours in the shuffled list are a pair. An odd one sits out.
    const seats = random.shuffle(state.seats);
    for (let i = 1; i < seats.length; i += 2) {
      const a = seats[i - 1];
      const b = seats[i];
      if (exchangeRule === 'yard-sale') {
        // A fair coin moves a share of the poorer one's wealth.
        const bet = stake * Math.min(wealth[a], wealth[b]);
        const won = random.below(2) === 0 ? bet : -bet;
        wealth[a] += won;
        wealth[b] -= won;
      } else {
        // Each keeps their savings, and the rest is split at random.
        const pot = (1 - saving) * (wealth[a] + wealth[b]);
        const part = random.uniform() * pot;
        wealth[a] = saving * wealth[a] + part;
        wealth[b] = saving * wealth[b] + (pot - part);
      }
    }

    // Everyone pays the tax, and all get an equal share of it back.
    if (wealthTax > 0) {
      const mean = wealth.reduce((sum, amount) => sum + amount) / wealth.length;
      for (const seat of seats) wealth[seat] += wealthTax * (mean - wealth[seat]);
    }
  },
});
