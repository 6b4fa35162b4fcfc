import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { figureTarget } from '../../dist/cli/figure-flags.js';
import { InputError, lorenzChart, saveCsv, saveFigure, table } from '../../dist/index.js';
import { scratchFolder } from '../support/command.js';

const figure = lorenzChart([1, 2, 7], { title: 'Ann & <Bo> hold $3 and $&' });

describe('saveFigure', () => {
  it.each([
    [{ width: 900, height: 500 }, [900, 500]],
    [{ width: 200, height: 100 }, [200, 100]],
    [{ height: 600 }, [expect.any(Number), 600]],
    [undefined, [1520, expect.any(Number)]],
  ])('writes a PNG of size %j', async (size, sides) => {
    const path = join(scratchFolder(), 'curve.PNG');
    await saveFigure(figure, path, size);
    const { width, height } = await loadImage(readFileSync(path));
    expect([width, height]).toEqual(sides);
  });

  it("draws text with the package's own font", async () => {
    const path = join(scratchFolder(), 'curve.png');
    await saveFigure(figure, path, { width: 760 });
    const context = createCanvas(760, 28).getContext('2d');
    context.drawImage(await loadImage(readFileSync(path)), 0, 0);
    const dark = context.getImageData(0, 0, 760, 28).data.filter((value, index) => index % 4 === 0 && value < 100);
    expect(dark.length).toBeGreaterThan(200);
    expect(dark.length).toBeLessThan(2000);
  });

  it('writes an SVG of that size, whose text stays text', async () => {
    const path = join(scratchFolder(), 'curve.svg');
    await saveFigure(figure, path, { width: 1520, height: 1000 });
    const svg = readFileSync(path, 'utf8');
    expect(svg).toMatch(/^<svg[^>]* width="1520" height="1000"[^>]* viewBox="0 0 760 500"/);
    expect(svg).toContain('<desc>Ann &amp; &lt;Bo&gt; hold $3 and $&amp;');
    expect(svg).not.toContain('<Bo>');
  });

  it.each([
    [[figure, 'a.pdf'], 'ends in .svg or .png'],
    [[table([{ a: 1 }]), 'a.svg'], 'figure must be a chart'],
    [[figure, 'a.svg', { width: 8 }], 'from 100 to 8,000'],
    [[figure, 'a.svg', { widht: 800 }], 'Allowed: width, height'],
    [[figure, 'missing/a.svg'], 'no such file or folder'],
    [
      [{ data: [{ type: 'surface', z: [[1]] }], layout: {} }, 'a.svg'],
      'Only a browser can draw a trace of type surface',
    ],
  ])('names what is wrong, and keeps the earlier file: %#', async ([given, name, size], message) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'a.svg'), 'earlier');
    const saving = saveFigure(given, join(folder, name), size);
    await expect(saving).rejects.toThrow(InputError);
    await expect(saving).rejects.toThrow(message);
    expect([readdirSync(folder), readFileSync(join(folder, 'a.svg'), 'utf8')]).toEqual([['a.svg'], 'earlier']);
  });
});

describe('--figure and --size', () => {
  it.each(['1200x800', '1,200 × 800', '1200px X 800px'])('reads %s', async (size) => {
    const target = figureTarget({ figure: join(scratchFolder(), 'a.svg'), size });
    expect(await target.content(figure)).toContain('width="1200" height="800"');
  });

  it.each([
    [{ size: '800x600' }, '--size needs --figure'],
    [{ figure: 'a.jpg' }, '--figure must be a path that ends in'],
    [{ figure: 'a.png', size: '800,600' }, 'as in 1200x800'],
    [{ figure: 'missing/a.png' }, 'Cannot write'],
  ])('refuses %j at once', (flags, message) => {
    expect(() => figureTarget(flags)).toThrow(message);
  });
});

describe('saveCsv', () => {
  const saved = async (rows) => {
    const path = join(scratchFolder(), 'rows.csv');
    await saveCsv(rows, path);
    return readFileSync(path, 'utf8');
  };

  it('keeps every heading, text and digit, and runs no formula', async () => {
    const csv = await saved([
      { 'No. of deeds': 2, '=name': '=1+1', 'year-end': -1 / 3, constructor: 'Zoë, "Z"\nSmith' },
      { '=name': '@x', gini: { mean: 0.5, ci95: [0.4, 0.6] }, on: new Date(0), rolls: Int32Array.of(1, 2) },
    ]);
    expect(csv[0]).toBe('\uFEFF');
    expect(parse(csv, { bom: true })).toEqual([
      [
        'No. of deeds',
        "'=name",
        'year-end',
        'constructor',
        'gini_mean',
        'gini_ci95_low',
        'gini_ci95_high',
        'on',
        'rolls',
      ],
      ['2', "'=1+1", String(-1 / 3), 'Zoë, "Z"\nSmith', '', '', '', '', ''],
      ['', "'@x", '', '', '0.5', '0.4', '0.6', '1970-01-01T00:00:00.000Z', '[1,2]'],
    ]);
  });

  it('saves a table as it reads', async () => {
    expect(await saved(table([{ year: 2024, cash: 15_000 }]))).toBe('Year,Cash\n2024,"15,000"\n');
  });

  it.each([[[]], [[1, 2]], ['rows.csv']])('refuses %j', async (rows) => {
    await expect(saved(rows)).rejects.toThrow('rows must be a table, or a list');
  });
});
