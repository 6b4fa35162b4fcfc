import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parametersIn, withValues } from '../../dist/notebook/parameters/parameters.js';
import { readBox, readValues, typedForm } from '../../dist/notebook/parameters/typed.js';

const CELL = `const players = 4; // how many play
const share: number = 0.5 // a share
const title = 'Group A; // not a comment';
const pasted = \`a\tb
1\t2\`; // a table
const sizes: number[] = [2, -3, 1_000];
const isFair = true;
const game: 'ring' | 'board' = 'ring';
const limit: number | 'none' = 'none';`;
const parameters = parametersIn(CELL);
const named = (name) => parameters.find((parameter) => parameter.name === name);
const read = (name, text) => readValues([[name, text]], parameters).get(name);

describe('the parameters of a cell', () => {
  it('are its lines with a literal, each with its comment', () => {
    expect(parameters.map(({ name, value, meaning }) => [name, value, meaning])).toEqual([
      ['players', 4, 'how many play'],
      ['share', 0.5, 'a share'],
      ['title', 'Group A; // not a comment', ''],
      ['pasted', 'a\tb\n1\t2', 'a table'],
      ['sizes', [2, -3, 1000], ''],
      ['isFair', true, ''],
      ['game', 'ring', ''],
      ['limit', 'none', ''],
    ]);
    expect(parametersIn(CELL.replaceAll('\n', '\r\n')).map(({ value, meaning }) => [value, meaning])).toEqual(
      parameters.map(({ value, meaning }) => [value, meaning]),
    );
  });

  it.each([
    'const x = 2 * 3;',
    'const x = 1\n  + 2;',
    'const x = other;',
    'const x = `a$' + '{1}`;',
    'const x = [[1]];',
    'const x = { a: 1 };',
    'const x = null;',
    'const x = 1n;',
    'const x = 1, y = 2;',
    'let x = 1;',
    'const x = ;',
    '// const x = 1;',
    '/*\nconst x = 1;\n*/',
    'if (true) {\nconst x = 1;\n}',
    'show(`\nconst x = 1;\n`);',
  ])('leave %j as code', (line) => {
    expect(parametersIn(`${line}\nconst last = 1;`).map(({ name }) => name)).toEqual(['last']);
  });

  it('take new values, and keep every other character', () => {
    const values = new Map(Object.entries({ players: 20, sizes: [2, -3, 1000], title: "it's" }));
    expect(withValues(CELL, values)).toBe(
      CELL.replace('= 4', '= 20').replace("'Group A; // not a comment'", "'it\\'s'"),
    );
  });

  it('hold any value as data, through a link and into the code', () => {
    const tricky = fc.constantFrom(
      '`',
      '$',
      '{',
      '\\',
      '\n',
      '\r',
      '\t',
      "'",
      '"',
      'n',
      '\u2028',
      '\ud800',
      '\0',
      ' ',
      '//',
    );
    const text = fc.oneof(fc.string({ unit: tricky }), fc.string({ unit: 'binary' }));
    const number = fc.oneof(fc.constant(1.125), fc.double({ noNaN: true, noDefaultInfinity: true })).map((x) => x + 0);
    const values = fc.record({
      players: number,
      title: text,
      sizes: fc.array(number),
      isFair: fc.boolean(),
      limit: fc.oneof(text, number, fc.array(text)),
    });
    fc.assert(
      fc.property(values, (given) => {
        const pairs = Object.entries(given).map(([name, value]) => [name, typedForm(named(name), value)]);
        const source = withValues(CELL, readValues(pairs, parameters));
        const javascript = source.replace(/^(const (share|sizes|game|limit)):[^=]*/gm, '$1');
        const found = runInNewContext(`${javascript}\nJSON.stringify({ ${Object.keys(given)} })`);
        expect(found).toBe(JSON.stringify(given));
        expect(parametersIn(source)).toHaveLength(parameters.length);
      }),
      { numRuns: 300 },
    );
  });
});

describe('a value from a link or from --set', () => {
  it.each([
    ['players', '1_000', 1000],
    ['players', ' -2.5e1 ', -25],
    ['share', '0.125', 0.125],
    ['title', 'Group B', 'Group B'],
    ['title', '"Group B"', 'Group B'],
    ['title', '12', '12'],
    ['title', '', ''],
    ['title', 'process.exit(1)', 'process.exit(1)'],
    ['sizes', '[2,4]', [2, 4]],
    ['isFair', 'false', false],
    ['game', 'board', 'board'],
    ['limit', '7', 7],
  ])('%s=%s is %j', (name, text, value) => expect(read(name, text)).toEqual(value));

  it.each([
    ['players', '2*3', /players must be a number, got "2\*3"\. Only a literal/],
    ['players', '4; process.exit()', /never code/],
    ['players', '4) + (5', /never code/],
    ['players', '4 // 5', /never code/],
    ['players', '010', /must be a number/],
    ['players', '1e999', /must be a number/],
    ['players', '', /must be a number/],
    ['players', '"4"', /must be a number/],
    ['players', '1,500', /If you meant 1500, type that/],
    ['players', '1.500', /two meanings.*Type 1500, or 1.5 if/],
    ['share', '0,25', /If you meant 0.25/],
    ['title', '"a" + b()', /title must be text.*never code/],
    ['sizes', '2,4', /If you meant \[2, 4\]/],
    ['sizes', '[1,000]', /a list of numbers/],
    ['sizes', '["a"]', /a list of numbers/],
    ['sizes', '[f()]', /never code/],
    ['isFair', 'yes', /must be true or false/],
    ['game', 'chess', /must be .*ring.*board/],
    ['Players', '4', /"Players" is not a parameter\. The notebook has players, share, .* and limit/],
    ['__proto__', '4', /is not a parameter/],
  ])('%s=%s is refused with its cause', (name, text, cause) => expect(() => read(name, text)).toThrow(cause));

  it('is refused if it comes twice, or for a notebook with no parameters', () => {
    expect(() =>
      readValues(
        [
          ['players', '2'],
          ['players', '3'],
        ],
        parameters,
      ),
    ).toThrow('more than once');
    expect(() => readValues([['players', '2']], [])).toThrow('tagged "parameters"');
  });
});

it.each([
  ['players', '1,500', 1500],
  ['share', '0,5', 0.5],
  ['share', '25%', 0.25],
  ['sizes', '2, 4', [2, 4]],
  ['sizes', '7', [7]],
  ['title', '"quoted"', '"quoted"'],
])('a form reads %s typed as %s', (name, text, value) => expect(readBox(named(name), text)).toEqual(value));
