import { describe, expect, it } from 'vitest';
import { get, post, refusal, resultOf } from './requests.ts';

const VERCEL_BYTES = 4_500_000;
const ENDLESS = { maxRounds: 1e15 };

async function sizeOf(request) {
  const response = await request;
  expect(response.status).toBe(200);
  return (await response.arrayBuffer()).byteLength;
}

describe('the work budget', () => {
  it('counts the rolls drawn, not those that maxRounds allows', async () => {
    expect((await resultOf(get('players=1000&maxRounds=100000'))).rounds).toBe(4);
  });

  it('covers ten million rolls', async () => {
    const spec = { players: 10_000, onBankruptcy: 'continue' };
    expect((await resultOf(get({ ...spec, maxRounds: 1000 }))).endedBy).toBe('round-limit');
    expect(await refusal(get({ ...spec, maxRounds: 1002 }), 422, 'maxRounds')).toContain('10,000,000 rolls');
  });

  it('stops an endless game', async () => {
    expect(await refusal(get({ players: 1, ...ENDLESS }), 422, 'maxRounds')).toContain('still running');
  });

  it('gives the board game its ten million rolls, and dearer games fewer', async () => {
    const budgetOf = async (spec) => {
      const detail = await refusal(get({ ...spec, ...ENDLESS }), 422, 'maxRounds');
      return Number(/budget of ([\d,]+) rolls/.exec(detail)[1].replaceAll(',', ''));
    };
    const rich = { game: 'official', basicIncome: 1e6 };
    const specs = [{ game: 'board', strategies: 'miser' }, { game: 'exchange' }, { ...rich, strategies: 'random' }];
    const [board, exchange, official] = await Promise.all(specs.map(budgetOf));
    expect(board).toBe(10_000_000);
    expect(exchange).toBeLessThan(board);
    expect(official).toBeLessThan(exchange / 10);
  });

  it('counts the rolls of eliminated seats', async () => {
    // All but two seats are soon out, so 1,000 rolls a round spend the budget in round 10,001.
    const startingCash = [1e12, 1e12, ...Array(998).fill(0)];
    const spec = { startingCash, salary: 0, onBankruptcy: 'land-to-creditor', ...ENDLESS };
    expect(await refusal(post(spec), 422, 'maxRounds')).toContain('round 10,001');
  });
});

describe('sizes', () => {
  it('serves 10,000 players on 100,000 properties', async () => {
    const spec = { players: 10_000, properties: 100_000, onBankruptcy: 'debt', wealthTax: 0.01, maxRounds: 100 };
    expect(await sizeOf(get(spec))).toBeLessThan(VERCEL_BYTES);
  });

  it('serves a list for each of them, with every digit that a number can have', async () => {
    const [startingCash, rents] = [10_000, 100_000].map((length) => Array(length).fill(Math.PI * 1e-6));
    expect(await sizeOf(post({ startingCash, rents }))).toBeLessThan(VERCEL_BYTES);
  });

  it.each([
    ['players', { players: 10_001 }, '10,000'],
    ['players', { startingCash: Array(10_001).fill(1) }, '10,000'],
    ['properties', { properties: 100_001 }, '100,000'],
    ['properties', { rents: Array(100_001).fill(1) }, '100,000'],
    ['seed', { seed: 'x'.repeat(1001) }, '1000 characters'],
    ['seed', { game: 'board', seed: 'x'.repeat(1001) }, '1000 characters'],
    ['choices', { game: 'board', strategies: 'human', choices: Array(500_000).fill('buy') }, '500000 answers'],
  ])('refuses too much in %s', async (field, spec, words) => {
    expect(await refusal(post(spec), 400, field)).toContain(words);
  });

  it('plays a million throws', async () => {
    const spec = { game: 'official', dice: 1, rolls: Array(1e6).fill([1]), maxRounds: 1 };
    const { players, spec: played } = await resultOf(post(spec));
    expect([players.map(({ position }) => position), played.rolls.length]).toEqual([[1, 1, 1, 1], 1e6]);
  });

  it('names the first fault in a huge body, wherever the game is given', async () => {
    const unknown = Object.fromEntries(Array.from({ length: 1000 }, (_, key) => [`k${key}`, 1]));
    expect(await refusal(post({ dice: 1, ...unknown, game: 'official' }), 400, 'k0')).toContain('the official game');
    const rolls = [...Array(1e5).fill([1]), [2, 7]];
    expect(await refusal(post({ game: 'official', rolls }), 400, 'rolls')).toContain('with 7 at [100000][1].');
  });

  it("counts a seed's characters, not its code units", async () => {
    expect((await post({ seed: '😀'.repeat(1000) })).status).toBe(200);
  });

  it('refuses a body that is too large, whether or not it says so first', async () => {
    await refusal(get('', { method: 'POST', body: '{}', headers: { 'Content-Length': '4400001' } }), 413, 'body');
    const endless = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(65_536)) });
    expect(await refusal(post(endless), 413, 'body')).toContain('4.4 MB');
    expect((await post('{}'.padEnd(4_400_000))).status).toBe(200);
  });
});

describe('a response too large for Vercel', () => {
  const hundred = { players: 100, onBankruptcy: 'continue', history: true };

  it('is not predicted for a history that fits', async () => {
    // Each round is `[0,0,...],`: 202 bytes.
    const bytes = await sizeOf(get({ ...hundred, startingCash: 0, salary: 0, maxRounds: 21_000 }));
    expect(bytes).toBeGreaterThan(21_000 * 202);
    expect(bytes).toBeLessThan(VERCEL_BYTES);
  });

  it.each([
    ['history', 'many values', { ...hundred, ...ENDLESS }],
    ['history', 'many rounds', { players: 1, history: true, ...ENDLESS }],
    ['history', 'long numbers', { ...hundred, wealthTax: 0.01, maxRounds: 3000 }],
    ['history', 'as CSV', { ...hundred, maxRounds: 500, format: 'csv' }],
    ['format', 'a long list on every row', { startingCash: Array(10_000).fill(1), format: 'csv' }],
    ['events', 'many', { players: 1, events: true, ...ENDLESS }],
    ['events', 'long', { ...hundred, events: true, maxRounds: 500 }],
  ])('is a 422 that names %s: %s', async (field, _, spec) => {
    expect(await refusal(post(spec), 422, field)).toContain(field);
  });
});
