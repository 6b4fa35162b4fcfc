import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { compare, saveSweep, sweep } from '../../dist/index.js';
import { planComparison } from '../../dist/sweep/planning/plan.js';
import { jsonBytesOf } from '../../dist/sweep/planning/size.js';
import { monopoly, scratchFolder } from '../support/command.js';

const SMALL_HEAP = { env: { ...process.env, NODE_OPTIONS: '--max-old-space-size=1024' } };

it.each([
  {},
  { base: { players: 300 }, bySeat: true },
  { base: { players: 101 }, lorenz: true },
  { base: { players: 101, onBankruptcy: 'debt', maxRounds: 9 }, lorenz: true, atRounds: [1, 2, 3, 4, 5, 6] },
  { base: { onBankruptcy: 'continue', maxRounds: 9 }, measures: ['theil', 'hhi'], atRounds: [1, 2, 3, 4, 5, 6] },
])('foresees the size of its JSON, never under and not far over: %j', async (given) => {
  const spec = { ...given, variants: { taxed: { landTax: 0.3 } }, games: 77 };
  const ratio = jsonBytesOf(planComparison(spec)) / JSON.stringify(await compare(spec), null, 2).length;
  expect(ratio).toBeGreaterThan(1);
  expect(ratio).toBeLessThan(1.3);
});

it.each([
  [
    '--players 10000 --salary 1..300 --by-seat --games 2',
    /would take about [\d,]+ MB of memory, and there is room for/,
  ],
  ['--players 100 --salary 1..18 --lorenz --at-rounds 1..1000 --out o.json', /the most that loadSweep can open/],
])('refuses, before any game, sweep %s', (flags, message) => {
  const cwd = scratchFolder();
  const { status, stderr } = monopoly(['sweep', ...flags.split(' '), '--checkpoint', 'kept'], { ...SMALL_HEAP, cwd });
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(readdirSync(cwd)).toEqual([]);
});

it('saves no JSON that it could not open', async () => {
  const result = await sweep({ games: 1 });
  const folder = scratchFolder();
  const huge = { ...result, cells: Array(6).fill({ ...result.cells[0], name: 'x'.repeat(9e7) }) };
  await expect(saveSweep(huge, join(folder, 'out.json'))).rejects.toThrow(/the most that loadSweep can open/);
  expect(readdirSync(folder)).toEqual([]);
});
