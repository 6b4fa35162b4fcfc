import { spawnSync } from 'node:child_process';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { lorenzChart, show } from '../../dist/index.js';
import { underCellControls } from '../../dist/notebook/display/cell-controls.js';
import { figureBundle } from '../../dist/notebook/display/figure-bundle.js';
import { savedFigureHtml } from '../../dist/notebook/display/figure-html.js';
import { tableHtml } from '../../dist/notebook/display/table.js';
import { ROOT } from '../support/command.js';

const TABLE = {
  caption: 'Balances',
  columns: [
    { label: 'Player', align: 'left' },
    { label: 'Cash', align: 'right' },
  ],
  rows: [['<b>Ann</b>', '7']],
};

describe('outside a notebook', () => {
  it('show prints text', async () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    await show({ data: [], layout: { title: { text: '<b>Luck</b><br>matters' } } }, TABLE, 'It *does*.');
    expect(log.mock.calls.flat()).toEqual([
      '[Figure: Luck matters]',
      'Balances\nPlayer      Cash\n<b>Ann</b>     7',
      'It *does*.',
    ]);
  });

  it('show says what it cannot show', async () => {
    await expect(show('fine', Promise.resolve())).rejects.toThrow('item 2 is a promise: await it first');
    await expect(show([TABLE])).rejects.toThrow('spread it');
    await expect(show(undefined)).rejects.toThrow('item 1 is undefined');
  });

  it('the cell controls pass options through untouched', async () => {
    const options = { threads: 2 };
    expect(await underCellControls(options, async (given) => given)).toBe(options);
  });

  it('importing the library loads nothing that draws or runs notebooks', () => {
    const script = `require('monopoly-lab'); console.log(Object.keys(require.cache).join('\\n'))`;
    const { stdout } = spawnSync(process.execPath, ['-e', script], { cwd: ROOT, encoding: 'utf8' });
    expect(stdout).toContain('index.js');
    expect(stdout).not.toMatch(/node_modules.(@napi-rs.canvas|tslab|zeromq|plotly|@mathjax|ws\b)/);
  });
});

it('text in tables and figures stays text', async () => {
  expect(tableHtml(TABLE)).toContain('&lt;b&gt;Ann&lt;/b&gt;');
  const bundle = await figureBundle({ data: [{ y: [1], name: '</script><i>' }], layout: {}, alt: '"><i>' });
  expect(bundle['text/html']).not.toContain('<i>');
});

it('typed arrays are saved as plain ones', async () => {
  const bundle = await figureBundle({ data: [{ y: Float64Array.of(1, 2.5) }], layout: {} });
  expect(bundle['application/vnd.plotly.v1+json'].data).toEqual([{ y: [1, 2.5] }]);
});

describe('a static image', () => {
  const staticImage = async (figure) => (await figureBundle(figure))['image/svg+xml'];
  const texts = (svg) => [...svg.matchAll(/<text[^>]*>(.*?)<\/text>/g)].map(([, text]) => text.replace(/<[^>]*>/g, ''));
  const lines = {
    data: [
      { x: [1, 10, 100], y: [0, 5, 10], name: 'ring' },
      { x: [1, 100], y: [1, 2], name: 'board' },
    ],
    layout: {
      title: { text: 'Growth' },
      xaxis: { type: 'log' },
      annotations: [{ x: 1, y: 5, text: 'here' }],
      sliders: [
        {
          active: 1,
          currentvalue: { prefix: 'Round ' },
          steps: ['one', 'two'].map((label) => ({ label, args: [{}] })),
        },
      ],
    },
  };

  it('has its title, legend, tick labels, annotation and active slider step', async () => {
    const expected = ['Growth', 'ring', 'board', '100', '0', 'here', 'Round two'];
    const svg = await staticImage(lines);
    expect(texts(svg)).toEqual(expect.arrayContaining(expected));
    expect(svg).not.toMatch(/NaN|display: ?none[^>]*>100</);
  });

  it('draws the cells of a heat map', async () => {
    const svg = await staticImage({ data: [{ type: 'heatmap', z: [[1, 2]] }], layout: { height: 300 } });
    expect(svg).toMatch(/<image [^>]*data:image\/png;base64,[\w+/]{100}/);
  });

  it("has the same bytes whatever was drawn before, and leaves the caller's Math.random alone", async () => {
    const { random } = Math;
    const first = await staticImage(lines);
    await staticImage({ data: [{ type: 'bar', y: [1] }], layout: {} });
    expect(await staticImage(lines)).toBe(first);
    expect(Math.random).toBe(random);
  });
});

it.each([
  [{ type: 'surface', z: [[1, 2]] }, 'type surface'],
  [{ type: 'scatter3d', x: [1], y: [1], z: [1] }, 'type scatter3d'],
  [{ type: 'scattergeo', lat: [1], lon: [1] }, 'type scattergeo'],
  [{ mode: 'markers', y: new Array(50_000).fill(1) }, 'too many markers'],
])('a figure with no static image is still interactive, and says why: %#', async (trace, why) => {
  const bundle = await figureBundle({ data: [trace], layout: {} });
  expect(bundle['image/svg+xml']).toBeUndefined();
  expect(bundle['application/vnd.plotly.v1+json'].data).toEqual([trace]);
  for (const form of [bundle['text/plain'], bundle['text/html'], savedFigureHtml(bundle)]) expect(form).toContain(why);
});

it('a saved figure reaches a page unwrapped, though its Plotly JSON is wrapped', async () => {
  const title = 'A long title '.repeat(12).trim();
  const bundle = await figureBundle(lorenzChart([1, 2], { title }));
  expect(bundle['application/vnd.plotly.v1+json'].layout.title.text).toContain('<br>');
  expect(savedFigureHtml(bundle)).toContain(`"text":"${title}"`);
});
