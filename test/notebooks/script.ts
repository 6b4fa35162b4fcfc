import { readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { transformSync } from 'esbuild';
import * as library from '../../dist/index.js';

const AsyncFunction = (async () => {}).constructor;
const NEXT_CELL = '\n// next cell\n';

/** A cell as JavaScript that shows its last value, as a kernel does. */
function showingItsEnd(cell) {
  const { code } = transformSync(cell, { loader: 'ts' });
  const last = parse(code, { ecmaVersion: 'latest', sourceType: 'module' }).body.at(-1);
  if (last?.type !== 'ExpressionStatement') return code;
  return `${code.slice(0, last.start)}library.show(${code.slice(last.start).replace(/;\s*$/, '')});`;
}

/**
 * Runs a notebook's code as one script, with no kernel. It gives the `figures`, and the `texts` of all that is shown.
 * `set` gives new values to constants, `replace` holds pairs of old and new code, and `add` is one more cell.
 */
export async function runChanged(name, { set = {}, replace = [], add = '' } = {}) {
  const { cells } = JSON.parse(readFileSync(new URL(`../../notebooks/${name}.ipynb`, import.meta.url), 'utf8'));
  const sources = cells.filter((cell) => cell.cell_type === 'code').map(({ source }) => [source].flat().join(''));
  let code = [...sources, add].join(NEXT_CELL).replace(/import (\{.*?\}) from 'monopoly-lab'/s, (_, names) => {
    return `const ${names.replace(/type \w+,/g, '')} = library`;
  });
  const settings = Object.entries(set).map(([constant, value]) => [
    new RegExp(`^const ${constant}\\b[^=]*= (\`[^\`]*\`|.*?);`, 'm'),
    () => `const ${constant} = ${JSON.stringify(value)};`,
  ]);
  for (const [old, changed] of [...settings, ...replace]) {
    if (code.replace(old, '') === code) throw new Error(`${name} has no ${old}`);
    code = code.replace(old, changed);
  }

  const [texts, figures] = [[], []];
  function show(...items) {
    for (const item of items.flat().filter(Boolean)) {
      if (item.layout) figures.push(item);
      texts.push(item.text ?? item.alt ?? [item.caption, ...item.rows.map((row) => row.join(' | '))].join('\n'));
    }
  }
  const script = new AsyncFunction('library', 'console', code.split(NEXT_CELL).map(showingItsEnd).join('\n'));
  await script({ ...library, show }, { log: (text) => void texts.push(text) });
  return { texts, figures };
}
