import { expect, it } from 'vitest';
import { flagFor } from '../../dist/cli/flags.js';
import { monopoly } from '../support/command.ts';
import { get } from './requests.ts';

it.each([
  {},
  { seed: '=é, "quoted"', startingCash: '100,200' },
  { players: '40', onBankruptcy: 'continue', wealthTax: '0.01', maxRounds: '50', history: true },
  { game: 'official', maxRounds: '20', rolls: '[[3,4]]' },
  { game: 'board', strategies: 'human,buyer' },
])('gives the bytes of monopoly run --format csv for %j', async (query) => {
  const flags = Object.entries(query).flatMap(([key, text]) => [flagFor(key), ...(text === true ? [] : [text])]);
  const { stdout } = monopoly(['run', '--format', 'csv', ...flags], { encoding: 'buffer' });
  const response = await get({ ...query, format: 'csv' });
  expect([response.status, response.headers.get('content-type')]).toEqual([200, 'text/csv; charset=utf-8']);
  expect(Buffer.from(await response.arrayBuffer()).toString('latin1')).toBe(stdout.toString('latin1'));
});
