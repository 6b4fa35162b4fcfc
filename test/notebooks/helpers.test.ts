import { describe, expect, it, vi } from 'vitest';
import {
  about,
  annotate,
  atRound,
  cellWith,
  compare,
  estimate,
  finding,
  gameSeeds,
  highest,
  InputError,
  lowest,
  percent,
  play,
  range,
  roundsUpTo,
  seriesChart,
  shareOf,
  show,
  sum,
  sweep,
} from '../../dist/index.js';
import { markdownHtml } from '../../dist/site/content/markdown.js';

const grid = await sweep({
  base: { maxRounds: 20 },
  vary: { players: [8, 2, 4], properties: [13, 100] },
  atRounds: [2],
  games: 50,
  seed: 'helpers',
});

describe('estimate', () => {
  it("gives Student's interval, as in a t table (3.182446 for 3 degrees), and nearest-rank quantiles", () => {
    const { n, mean, se, ci95, quantiles } = estimate([4, null, 1, 3, 2]);
    expect([n, mean, quantiles.min, quantiles.p50, quantiles.p75, quantiles.max]).toEqual([4, 2.5, 1, 2, 3, 4]);
    expect(se).toBeCloseTo(Math.sqrt(5 / 12), 12);
    expect(ci95[1]).toBeCloseTo(2.5 + 3.182446 * se, 5);
  });

  it("agrees with a sweep, over that sweep's seeds", () => {
    const { spec, stats } = grid.cells[1];
    const ours = estimate(gameSeeds('helpers', 50), (seed) => play({ ...spec, seed }).measures.gini);
    expect(ours.mean).toBeCloseTo(stats.gini.mean, 12);
    expect(ours.ci95[0]).toBeCloseTo(stats.gini.ci95[0], 12);
  });

  it('has no mean of nothing, and refuses what is not a number', () => {
    expect(estimate([])).toEqual({ n: 0, mean: null, se: null, ci95: null, quantiles: null });
    expect(() => estimate([{ gini: 1 }], (row) => row.gin)).toThrow(/index 0 .* got undefined/);
    expect(() => estimate([1, Number.NaN])).toThrow(/index 1 .* got NaN/);
    expect(() => estimate(grid)).toThrow(/must be an array/);
  });
});

describe('shareOf', () => {
  it("gives Wilson's interval, as in Newcombe (1998) for 81 of 263", () => {
    const { share, ci95 } = shareOf(range(1, 263), (number) => number <= 81);
    expect([share, ...ci95].map((value) => value.toFixed(4))).toEqual(['0.3080', '0.2553', '0.3662']);
  });

  it("reads a cell's endings", () => {
    const cell = cellWith(grid, { players: 4, properties: 13 });
    const ruined = shareOf(gameSeeds('helpers', 50), (seed) => play({ ...cell.spec, seed }).endedBy === 'bankruptcy');
    expect(shareOf(cell, 'bankruptcy')).toEqual(ruined);
    expect(shareOf(cell, 'ended').ci95[0]).toBeCloseTo(ruined.ci95[0], 12);
    expect(() => shareOf(cell, 'bankrupt')).toThrow(/'bankruptcy'/);
  });

  it('does not take a misspelt key, or an empty list, for a share of 0', () => {
    expect(() => shareOf([{ won: true }], (game) => game.win)).toThrow(/true or false, got undefined/);
    expect(shareOf([], () => true)).toBeNull();
  });
});

describe('picking', () => {
  it('finds a cell by its options or its name, or says what there is', async () => {
    expect(cellWith(grid, { properties: 100, players: 2 })).toBe(grid.cells[3]);
    expect(() => cellWith(grid, { players: 3 })).toThrow('No cell has players: 3. There is 8, 2, 4.');
    expect(() => cellWith(grid, { players: 2 })).toThrow(/2 cells .* Name more options/);
    expect(() => cellWith(grid, { player: 2 })).toThrow(/not one of their options/);
    const policies = await compare({ variants: { tax: { landTax: 0.5 } }, games: 2 });
    expect(cellWith(policies, { name: 'tax' })).toBe(policies.cells[1]);
  });

  it('finds the highest and lowest wherever they stand', () => {
    expect(highest(grid, 'players')).toBe(grid.cells[0]);
    expect(lowest(grid, 'players')).toBe(grid.cells[2]);
    expect(highest(grid, 'gini').stats.gini.mean).toBe(Math.max(...grid.cells.map(({ stats }) => stats.gini.mean)));
    expect(lowest([null, { mean: 3, ci95: null }, 2, 5], (value) => value)).toBe(2);
    expect(() => highest([], (value) => value)).toThrow(InputError);
    expect(() => highest(grid, 'ginni')).toThrow(/ginni/);
  });

  it('picks by a statistic of your own', async () => {
    const result = await sweep({
      vary: { players: [2, 5, 3] },
      statistics: { heads: ({ wealth }) => wealth.length },
      games: 2,
    });
    expect(highest(result, 'heads').spec.players).toBe(5);
  });

  it('finds a round, but not one that was never played', () => {
    expect(atRound(grid.cells[0], 2).round).toBe(2);
    expect(() => atRound(grid.cells[0], 50)).toThrow(/within its maxRounds \(2\), got 50/);
    expect(() => atRound(grid, 2)).toThrow(/Use cellWith/);
  });
});

describe('lists', () => {
  it('adds up numbers, and nothing else', () => {
    expect([sum([]), sum(Float64Array.of(1, 2)), sum(['a', 'bc'], (text, index) => text.length + index)]).toEqual([
      0, 3, 4,
    ]);
    expect(() => sum([1, '2'])).toThrow(/index 1 must be a finite number/);
  });

  it('keeps both ends of a range, and clean decimals', () => {
    expect(range(0, 0.3, 0.1)).toEqual([0, 0.1, 0.2, 0.3]);
    expect(range(-1, 4, 2)).toEqual([-1, 1, 3]);
    expect(range(1, 0)).toEqual([]);
    for (const slip of [[5], [0, 1, 0], [0, 1e9]]) expect(() => range(...slip)).toThrow(InputError);
  });

  it.each([1, 9, 20, 1234, 1e9])('gives rising rounds from 1 to %i', (last) => {
    const rounds = roundsUpTo(last);
    expect([rounds[0], rounds.at(-1)]).toEqual([1, last]);
    expect(rounds).toEqual([...new Set(rounds)].sort((a, b) => a - b));
    expect(rounds.length).toBeLessThan(60);
  });
});

describe('finding', () => {
  it('keeps close values in a list apart', () => {
    expect(finding`${[100000.1, 100000.4]}`.text).toBe('Finding. 100,000.1 and 100,000.4');
  });

  const mean = { mean: 0.46512, ci95: [0.4621, 0.4681] };

  it('formats numbers, estimates, shares and lists', () => {
    const share = { share: 0.247, ci95: [0.243, 0.2504] };
    expect(
      finding`${0.46512}; ${12345.6}; ${-0.5}; ${mean};
      ${share}; ${[2, 4, 15]}; ${[]}; ${null}`.text,
    ).toBe(
      'Finding. 0.465; 12,346; −0.5; 0.465 (0.462 to 0.468); 24.7% (24.3% to 25.0%); 2, 4 and 15; none; not defined',
    );
    expect([percent(0.4619), percent(0.0012), percent(mean)]).toEqual(['46.2%', '0.12%', '46.5% (46.2% to 46.8%)']);
    expect([about(mean), about(505), about(0.9996), percent(about(0.4619))]).toEqual([0.47, 510, 0.9996, '46%']);
  });

  it("keeps a bootstrap's warning", () => {
    const doubtful = { value: 0.5, ci95: [0.4, 0.6], measure: 'top10Share', warning: 'Too few values' };
    expect(finding`They hold ${doubtful}.`.text).toBe('Finding. They hold 50% (40% to 60%). Too few values.');
  });

  it.each([
    [undefined],
    [Number.NaN],
    [1 / 0],
    [[1, undefined]],
    [{ mean: Number.NaN, ci95: null }],
    [{ mean: 1, ci95: [Number.NaN, 2] }],
    [grid.cells[0]],
    [false],
  ])('refuses bad value %#, and says where it stands', (value) => {
    expect(() => finding`With ${2} players the Gini is ${value}.`).toThrow(
      /value 2, after "With 2 players the Gini is"/,
    );
  });

  it('refuses a slip in percent, in about or in how it is called', () => {
    expect(() => percent(undefined)).toThrow(InputError);
    expect(() => about(Number.NaN)).toThrow(InputError);
    expect(() => finding('The Gini')).toThrow(/backticks/);
  });

  it("keeps its own words as Markdown, and a value's as text", () => {
    const { markdown } = finding`*A* $\sqrt{n}$ \`${'land_tax'}\` ${'<b>*x*</b> [a](b) www.example.org'}`;
    expect(markdown).toContain('*A* $\\sqrt{n}$ `land_tax`');
    const html = markdownHtml(markdown.replace(/\$.*\$/, ''), (address) => address);
    expect(html).toContain('&lt;b&gt;*x*&lt;/b&gt; [a](b) www.example.org');
  });

  it.each([
    [finding`From $100 to $200.`, 'From $100 to $200.'],
    [finding`From \$100 to \$200.`, 'From $100 to $200.'],
    [finding`From \\$100 to \\$200.`, 'From $100 to $200.'],
    [finding`From $${100} to \$${200}, or $${-3}.`, 'From $100 to $200, or $−3.'],
    [finding`${5}$ or ${6}$, ${'$7'} or US$8, or CA$ 9.`, '5$ or 6$, $7 or US$8, or CA$ 9.'],
    [
      finding`From $100

        to $200.`,
      'From $100 to $200.',
    ],
  ])('gives Jupyter no dollar sign to pair in case %#, and reads right on a page and as text', (found, words) => {
    expect(found.markdown).not.toMatch(/[$\\]/);
    expect(found.text).toBe(`Finding. ${words}`);
    expect(
      markdownHtml(found.markdown, {})
        .replace(/<[^>]*>/g, '')
        .trim(),
    ).toBe(`Finding. ${words}`);
  });

  it('leaves the dollar signs of maths, code, addresses and values as they are', () => {
    const { markdown, text } = finding`$5 buys $n = ${4}$, $${2}\pi$, $\$1$, \`$a\` and [b](c$d). ${'\\$'}`;
    const kept = ' buys $n = 4$, $2\\pi$, $\\$1$, `$a` and [b](c$d). ';
    expect([markdown, text]).toEqual([expect.stringContaining(`</span>5${kept}`), `Finding. $5${kept}\\$`]);
  });

  it('prints as plain text outside a notebook', async () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    await show(finding`It is ${'a_b'}.`);
    expect(log.mock.calls).toEqual([['Finding. It is a_b.']]);
    log.mockRestore();
  });
});

describe('annotate', () => {
  const figure = seriesChart({ x: [1, 10, 1000], y: [1, 2, 3] }, { logX: true });

  it('marks a copy, on a log scale too, with the words towards the middle', () => {
    const marked = annotate(figure, { x: 1000, y: { mean: 3, ci95: null }, text: '<b>' }, { x: 10, y: 2, text: 'Low' });
    expect(marked.layout.annotations).toMatchObject([
      { x: 3, y: 3, text: '&#60;b&#62;', xanchor: 'right' },
      { x: 1, y: 2, xanchor: 'left' },
    ]);
    expect(marked.alt).toMatch(/Marked: Low\.$/);
    expect(figure.layout.annotations).toBeUndefined();
  });

  it.each([[{ x: 0, y: 1, text: 'a' }], [{ x: 1, text: 'a' }], [{ x: 1, y: 1 }], [{ x: 1, y: 1, label: 'a' }]])(
    'refuses %j',
    (note) => expect(() => annotate(figure, note)).toThrow(InputError),
  );
});
