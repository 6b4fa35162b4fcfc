import fc from 'fast-check';

export const seeds = fc.oneof(
  fc.nat(2 ** 32 - 1),
  fc.nat(1000).map((stream) => `random:${stream}`),
);

const amount = (max) =>
  fc.oneof(
    fc.nat(max),
    fc.nat(10 * max).map((tenths) => tenths / 10),
  );
const share = fc.constantFrom(0, 0, 0, 0.01, 0.3, 0.5, 1);
export const listOf = (item, length) => fc.array(item, { minLength: length, maxLength: length });

/** Small ring games, with every option in play. */
export const ringSpecs = fc
  .tuple(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 40 }))
  .chain(([players, properties]) =>
    fc.record({
      players: fc.constant(players),
      properties: fc.constant(properties),
      maxRounds: fc.integer({ min: 1, max: 60 }),
      startingCash: fc.oneof(fc.constant('properties'), amount(60), listOf(amount(60), players)),
      salary: fc.oneof(fc.constant('properties'), amount(20), listOf(amount(20), players)),
      rents: fc.oneof(fc.constantFrom('linear', 'flat'), listOf(amount(40), properties)),
      onBankruptcy: fc.constantFrom('stop', 'continue', 'debt', 'land-to-creditor', 'land-to-bank'),
      turnOrder: fc.constantFrom('fixed', 'shuffle', 'rotate', 'snake'),
      landTax: share,
      wealthTax: share,
      basicIncome: fc.oneof(fc.constant(0), amount(5)),
      seed: seeds,
    }),
  );
