import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { ROOT } from './support/command.js';

/** From the top down. A folder may import its own files and those of any later layer. */
const LAYERS = [
  ['cli', 'index.ts'],
  ['experiments.ts', 'site'],
  ['notebook', 'http'],
  ['charts'],
  ['sweep'],
  ['game', 'loading'],
  ['models'],
  ['statistics'],
  ['dice', 'inequality'],
  ['files'],
  ['input'],
];
const LIB = join(ROOT, 'lib');

const partOf = (path) => relative(LIB, path).split(sep)[0].replace(/\.js$/, '.ts');
const layerOf = (part) => LAYERS.findIndex((parts) => parts.includes(part));

const files = readdirSync(LIB, { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => {
    const path = join(LIB, name);
    const imports = ts.preProcessFile(readFileSync(path, 'utf8')).importedFiles.map(({ fileName }) => fileName);
    return {
      name,
      part: partOf(path),
      parts: imports.filter((target) => target.startsWith('.')).map((target) => partOf(join(dirname(path), target))),
      packages: imports.filter((target) => !target.startsWith('.')).map((target) => target.split('/')[0]),
    };
  });

it('gives every folder a layer', () => {
  expect([...new Set(files.map(({ part }) => part))].sort()).toEqual(LAYERS.flat().sort());
});

it('imports only downwards', () => {
  const upward = files.flatMap(({ name, part, parts }) =>
    parts
      .filter((target) => target !== part && layerOf(target) <= layerOf(part))
      .map((target) => `${name} -> ${target}`),
  );
  expect(upward).toEqual([]);
});

it('keeps the games and the charts free of Node and of heavy packages', () => {
  const pure = files.filter(
    ({ part }) => part === 'charts' || (!['files', 'loading'].includes(part) && layerOf(part) >= layerOf('game')),
  );
  expect([...new Set(pure.flatMap(({ packages }) => packages))].sort()).toEqual(['seedrandom', 'valibot']);
});
