import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, it, onTestFinished, vi } from 'vitest';
import * as library from '../dist/index.js';
import { folderWith, GIFT_FILES } from './own/gifts.js';
import { ROOT, scratchFolder } from './support/command.js';

// Every `@example` that an editor shows for an export must work when it is pasted into a cell.

const ENTRY = join(ROOT, 'dist/index.d.ts');
const SETTINGS = {
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2022,
  strict: true,
  skipLibCheck: true,
  types: [],
};
const FILES = {
  ...GIFT_FILES,
  'bold.js': 'export default (_, choices) => choices[0];',
  'mine.js': 'export const first = ({ wealth }) => wealth[0];',
  'class.csv': 'Table,Wealth\nWindow,900\nWindow,100\nDoor,400\nDoor,600\n',
};

const program = ts.createProgram([ENTRY], SETTINGS);
const checker = program.getTypeChecker();
const EXAMPLES = checker
  .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(ENTRY)))
  .flatMap((symbol) => {
    const tags = checker.getAliasedSymbol(symbol).getJsDocTags(checker);
    return tags
      .filter(({ name }) => name === 'example')
      .map(({ text }) => [symbol.name, ts.displayPartsToString(text)]);
  });

it('gives every exported function an example that uses it', () => {
  const shown = EXAMPLES.filter(([name, code]) => code.includes(name)).map(([name]) => name);
  const functions = Object.entries(library).filter(([, value]) => typeof value === 'function');
  expect(functions.map(([name]) => name).filter((name) => !shown.includes(name))).toEqual([]);
});

it('has no type error in any', () => {
  const folder = scratchFolder();
  const paths = EXAMPLES.map(([name, code], index) => {
    const path = join(folder, `${name}-${index}.mts`);
    const types = name in library ? '' : `, type ${name}`;
    writeFileSync(
      path,
      `import { ${Object.keys(library)}${types} } from ${JSON.stringify(join(ROOT, 'dist/index.js'))};\n${code}`,
    );
    return path;
  });
  const errors = ts.getPreEmitDiagnostics(ts.createProgram(paths, SETTINGS, undefined, program));
  expect(
    errors.map(({ file, messageText }) => `${file.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`),
  ).toEqual([]);
});

/** A comment gives the line's value, to the digits that it shows, and perhaps words after a colon and a space. */
function expectAsCommented(value, comment) {
  const [, number, decimals = ''] = /^(-?\d+(?:\.(\d+))?)(?:$|: )/.exec(comment) ?? [];
  if (number) expect(value.toFixed(decimals.length)).toBe(number);
  else expect(value).toEqual(new Function(`return ${comment}`)());
}

it.each(EXAMPLES)('%s: %s', async (_, code) => {
  process.chdir(folderWith(FILES)(''));
  onTestFinished(() => process.chdir(ROOT));
  await library.saveSweep(await library.sweep({ games: 5 }), 'results.json');
  const printing = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => printing.mockRestore());

  const checked = code.replace(
    /^(.*?);? \/\/ (.*)$/gm,
    (_, line, comment) => `check(${line}, ${JSON.stringify(comment)});`,
  );
  const { outputText } = ts.transpileModule(checked, {
    compilerOptions: { target: 'es2022', moduleDetection: 'legacy' },
  });
  const run = new (async () => {}).constructor('check', ...Object.keys(library), outputText);
  await expect(run(expectAsCommented, ...Object.values(library))).resolves.toBeUndefined();
});
