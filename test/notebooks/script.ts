import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import * as library from '../../dist/index.js';

const AsyncFunction = (async () => {}).constructor;

/**
 * Runs a notebook's code as one script, with no kernel, and gives the text of its figures, tables and findings.
 * `set` gives new values to constants, `replace` holds pairs of old and new code, and `add` is one more cell.
 */
export async function runChanged(name, { set = {}, replace = [], add = '' } = {}) {
  const { cells } = JSON.parse(readFileSync(new URL(`../../notebooks/${name}.ipynb`, import.meta.url), 'utf8'));
  const sources = cells.filter((cell) => cell.cell_type === 'code').map(({ source }) => [source].flat().join(''));
  let code = [...sources, add].join('\n;\n').replace(/import (\{.*?\}) from 'monopoly-lab'/s, (_, names) => {
    return `const ${names.replace(/type \w+,/g, '')} = library`;
  });
  const settings = Object.entries(set).map(([constant, value]) => [
    new RegExp(`^const ${constant}\\b.*?;`, 'm'),
    `const ${constant} = ${JSON.stringify(value)};`,
  ]);
  for (const [old, changed] of [...settings, ...replace]) {
    if (code.replace(old, '') === code) throw new Error(`${name} has no ${old}`);
    code = code.replace(old, changed);
  }

  const shown = [];
  const watched = Object.entries(library).map(([key, value]) => {
    if (!/^(finding|table|histogram|.*Chart)$/.test(key)) return [key, key === 'show' ? async () => {} : value];
    const watch = (...values) => {
      const item = value(...values);
      shown.push(item.text ?? item.alt ?? [item.caption, ...item.rows.map((row) => row.join(' | '))].join('\n'));
      return item;
    };
    return [key, watch];
  });
  const script = new AsyncFunction('library', 'console', transformSync(code, { loader: 'ts' }).code);
  await script(Object.fromEntries(watched), { log: (text) => shown.push(text) });
  return shown;
}
