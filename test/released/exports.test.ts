import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import * as library from '../../dist/index.js';
import { ROOT } from '../support/command.js';
import { stored } from './stored.js';

const ENTRY = join(ROOT, 'dist/index.d.ts');
const PROGRAMS = ['stored', '0.2/stored'].map((folder) => join(ROOT, 'test/released', folder, 'program.ts'));
const program = ts.createProgram(PROGRAMS, {
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2022,
  strict: true,
  skipLibCheck: true,
  types: [],
});
const checker = program.getTypeChecker();
const names = checker
  .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(ENTRY)))
  .map(({ name }) => name);
const values = Object.keys(library).sort();
const types = names.filter((name) => !values.includes(name)).sort();

it('keeps every released export', () => {
  expect(values).toEqual(expect.arrayContaining(stored('exports').values));
  expect(types).toEqual(expect.arrayContaining(stored('exports').types));
});

it('exports nothing by accident: a new name must be added to this list, and is then kept for ever', async () => {
  await expect(`${[...values, ...types.map((name) => `type ${name}`)].join('\n')}\n`).toMatchFileSnapshot(
    'exports.txt',
  );
});

it('names every exported value in the manual', () => {
  const manual = readdirSync(join(ROOT, 'docs')).map((name) => readFileSync(join(ROOT, 'docs', name), 'utf8'));
  expect(
    values.filter((name) => !manual.some((page) => page.includes(`\`${name}`) || page.includes(`${name}(`))),
  ).toEqual([]);
});

it('still compiles the programs that were written against each release', () => {
  const errors = ts.getPreEmitDiagnostics(program);
  expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});

it('names its exports one by one', () => {
  expect(readFileSync(ENTRY, 'utf8')).not.toMatch(/export (type )?\*/);
});
