import { defineModel } from 'monopoly-lab';

// Its options have names that a later release may well want for itself.
export default defineModel({
  name: 'gifts',
  options: { traits: 1, samples: { default: 2, min: 1, whole: true, label: 'Gifts a round' }, of: 0, to: 0, defaults: 0 },
  setup: ({ wealth, random }) => ({ order: random.shuffle(wealth.map((_, seat) => seat)) }),
  round({ wealth, options, random, state }) {
    for (const seat of state.order.slice(0, options.samples)) {
      const gift = Math.min(wealth[seat], options.traits * random.die() * random.uniform());
      wealth[seat] -= gift;
      wealth[random.below(wealth.length)] += gift;
    }
    return wealth[0] === 0 ? 'ruin' : undefined;
  },
});
