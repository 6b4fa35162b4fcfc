import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { specFromText } from '../../dist/game/spec-text.js';
import { TextReader } from '../../dist/input/read-text.js';
import { readValues } from '../../dist/input/read-values.js';
import { ring } from '../../dist/models/ring/model.js';

function read(how, key, text) {
  const warnings = [];
  const reader = new TextReader(key, ring.options[key], (_, message) => warnings.push(message));
  const ways = {
    one: () => reader.value(text),
    many: () => readValues(reader, text, 100_000),
    form: () => reader.looseNumber(text),
  };
  return { value: ways[how](), warnings };
}

describe('text that would play another game', () => {
  it.each([
    ['many', 'wealthTax', '0,01', /comma.*type 0\.01\./],
    ['many', 'wealthTax', '0,01,0,05', /comma.*type 0\.01,0\.05\./],
    ['many', 'landTax', '0,25,0,5', /comma.*type 0\.25,0\.5\./],
    ['many', 'salary', '2,000', /comma.*type 2000\./],
    ['many', 'salary', '1,500,2,000', /comma.*type 1500,2000\./],
    ['many', 'startingCash', '1,500/2,000', /comma.*type 1500\/2000\./],
    ['many', 'players', '1,024', /comma.*type 1024\./],
    ['many', 'maxRounds', '1..1,000', /comma.*type 1\.\.1000\./],
    ['many', 'players', '2,04', /no item with a needless 0/],
    ['many', 'players', '2,1.000', /point.*type 1000, or 1 if/],
    ['many', 'players', '1..2.000:1', /point.*type 2000/],
    ['one', 'players', '1.000', /got "1\.000".*point.*type 1000/],
    ['one', 'maxRounds', '1.000.000', /point.*type 1000000\./],
    ['one', 'players', '1,000', /got "1,000".*comma.*type 1000\./],
    ['one', 'players', '1 000', /thousands.*type 1000\./],
    ['one', 'players', '2,4', /got "2,4".*one number/],
    ['one', 'landTax', '0,5', /got "0,5".*comma.*type 0\.5\./],
    ['one', 'landTax', '50%', /got "50%".*percent.*type 0\.5\./],
    ['one', 'wealthTax', '1.1%', /type 0\.011\./],
    ['one', 'basicIncome', '$1,500', /dollar sign.*type 1500\./],
    ['one', 'startingCash', '1,000', /comma.*type 1000\./],
    ['one', 'rents', '[1,2', /rents must be JSON/],
    ['form', 'startingCash', '1.125', /type 1125, or 1\.1250 if/],
    ['form', 'startingCash', '1.500', /type 1500, or 1\.5 if/],
  ])('is refused: %s %s %s', (how, key, text, message) => {
    expect(() => read(how, key, text)).toThrow(message);
  });

  it.each([
    ['one', 'startingCash', '1,500', [1, 500], '1500'],
    ['one', 'salary', '12,500', [12, 500], '12500'],
    ['one', 'rents', '1,250,500', [1, 250, 500], '1250500'],
    ['one', 'startingCash', '1,500,2,500', [1, 500, 2, 500], '1500,2500'],
    ['one', 'startingCash', '1.500', 1.5, '1500'],
    ['many', 'basicIncome', '1,500', [1, 500], '1500'],
    ['many', 'landTax', '0,1', [0, 1], '0.1'],
  ])('is read as it was released, with a warning: %s %s %s', (how, key, text, value, meant) => {
    expect(read(how, key, text)).toEqual({ value, warnings: [expect.stringContaining(meant)] });
  });
});

it.each([
  ['one', 'startingCash', '100,200', [100, 200]],
  ['one', 'startingCash', '50,100,200', [50, 100, 200]],
  ['one', 'startingCash', '0,0.5,0', [0, 0.5, 0]],
  ['one', 'startingCash', '[1,500]', [1, 500]],
  ['one', 'landTax', '0.125', 0.125],
  ['one', 'landTax', '1.000', 1],
  ['one', 'players', '2.0', 2],
  ['one', 'seed', '1,000', '1,000'],
  ['many', 'maxRounds', '10,100', [10, 100]],
  ['many', 'landTax', '0,0.05,1', [0, 0.05, 1]],
  ['many', 'salary', 'properties,1/2', ['properties', [1, 2]]],
  [
    'many',
    'salary',
    '[1,500],[2,3]',
    [
      [1, 500],
      [2, 3],
    ],
  ],
  ['many', 'players', '2..4,10..30:10', [2, 3, 4, 10, 20, 30]],
  ['many', 'players', '2..9:3', [2, 5, 8]],
  ['many', 'landTax', '0..0.4:.1', [0, 0.1, 0.2, 0.3, 0.4]],
  ['form', 'startingCash', '1,500', 1500],
  ['form', 'startingCash', '0,5', 0.5],
  ['form', 'startingCash', '$1.234,5', 1234.5],
  ['form', 'landTax', '12,5 %', 0.125],
  ['form', 'startingCash', '50%', '50%'],
])('reads quietly: %s %s %s', (how, key, text, value) => {
  expect(read(how, key, text)).toEqual({ value, warnings: [] });
});

it('never takes an amount with thousands separators for anything else in silence', () => {
  const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH');
  fc.assert(
    fc.property(
      fc.integer({ min: 1000, max: 99_999 }),
      locale,
      fc.constantFrom('one', 'many', 'form'),
      (amount, name, how) => {
        let said = '';
        try {
          const { value, warnings } = read(how, 'salary', amount.toLocaleString(name));
          said = how === 'form' ? `${value}` : warnings.join();
        } catch (error) {
          said = error.message;
        }
        expect(said).toContain(`${amount}`);
      },
    ),
  );
});

it.each([
  ['1..3:0', /step above 0/],
  ['1..3:-1', /step above 0/],
  ['1...3', /such as 2\.\.10/],
  // Expanded, these would be ten billion values.
  [Array(100_000).fill('1..99999').join(), /at most 100,000 values/],
])('refuses range %# before it makes a value', (text, message) => {
  expect(() => read('many', 'players', text)).toThrow(message);
});

it("reads each key as the named game's option", () => {
  expect(specFromText({ game: 'exchange', saving: '0.5', startingCash: '1,2' })).toEqual({
    game: 'exchange',
    saving: 0.5,
    startingCash: [1, 2],
  });
});
