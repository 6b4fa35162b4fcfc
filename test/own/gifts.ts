import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { defineModel } from '../../dist/index.js';
import { scratchFolder } from '../support/command.js';

export const gifts = defineModel({
  name: 'gifts',
  options: { gift: 1 },
  round({ wealth, options, random }) {
    for (let seat = 0; seat < wealth.length; seat++) {
      if (wealth[seat] < options.gift) continue;
      wealth[seat] -= options.gift;
      wealth[random.below(wealth.length)] += options.gift;
    }
  },
});

/** The same model, as a file that imports part of itself from another. */
export const GIFT_FILES = {
  'gifts.js': `import { defineModel } from 'monopoly-lab';
    import { size } from './size.ts';
    export default defineModel({
      name: 'gifts',
      options: { gift: 1 },
      round({ wealth, options, random }) {
        for (let seat = 0; seat < wealth.length; seat++) {
          if (wealth[seat] < size(options)) continue;
          wealth[seat] -= size(options);
          wealth[random.below(wealth.length)] += size(options);
        }
      },
    });`,
  'size.ts': 'export const size = (options: { gift: number }): number => options.gift;',
};

/** Writes these files into a scratch folder, and returns what gives a path in it. */
export function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return (name) => join(folder, name);
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function expectEstimate(estimate, values) {
  const centre = mean(values);
  const variance = mean(values.map((value) => (value - centre) ** 2));
  expect(estimate.n).toBe(values.length);
  expect(estimate.mean).toBeCloseTo(centre, 9);
  expect(estimate.se).toBeCloseTo(Math.sqrt(variance / (values.length - 1)), 7);
}
