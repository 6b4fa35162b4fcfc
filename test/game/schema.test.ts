import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { play } from '../../lib/game/play.js';
import { parseSpec, specFields } from '../../lib/game/schema.js';
import { specFromText } from '../../lib/game/spec-text.js';
import { InputError } from '../../lib/input/input-error.js';
import { ring } from '../../lib/models/ring/model.js';

function errorOf(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error;
  }
  throw new Error('The input was accepted.');
}

describe('a good spec', () => {
  test('gets every default', () => {
    expect(parseSpec({ players: undefined })).toStrictEqual({
      game: 'ring',
      players: 15,
      properties: 100,
      maxRounds: 10_000,
      startingCash: 'properties',
      salary: 'properties',
      rents: 'linear',
      onBankruptcy: 'stop',
      turnOrder: 'fixed',
      landTax: 0,
      wealthTax: 0,
      basicIncome: 0,
      seed: 12345,
    });
    const board = { game: 'board', players: 4, maxRounds: 1000, strategies: 'buyer', seed: 12345 };
    expect(parseSpec({ game: 'board' })).toStrictEqual(board);
  });

  test('takes its counts from its lists', () => {
    expect(parseSpec({ startingCash: [1, 2], rents: [0, 0, 1e12] })).toMatchObject({ players: 2, properties: 3 });
    expect(parseSpec({ game: 'board', strategies: ['buyer', 'human', 'buyer'] }).players).toBe(3);
  });

  test('keeps no negative zero, which JSON cannot store', () => {
    expect(parseSpec({ startingCash: [-0], salary: -0 })).toMatchObject({ startingCash: [0], salary: 0 });
  });
});

describe('an error names the field, what it got and what it allows', () => {
  const COUNT = 'a whole number from 1 to';
  const AMOUNT = 'an amount from 0 to 1e12';
  test.each([
    [{ players: 0 }, 'got 0', `${COUNT} 1,000,000`],
    [{ players: 1_000_001 }, 'got 1000001', COUNT],
    [{ players: 2.5 }, 'got 2.5', COUNT],
    [{ players: '12' }, 'got "12"', COUNT],
    [{ players: null }, 'got null', COUNT],
    [{ players: 4n }, 'got 4n', COUNT],
    [{ players: [2, 4] }, 'got [2, 4]', COUNT],
    [{ properties: Number.NaN }, 'got NaN', `${COUNT} 10,000,000`],
    [{ maxRounds: Number.POSITIVE_INFINITY }, 'got Infinity', `${COUNT} 2^53 - 1`],
    [{ startingCash: -1 }, 'got -1', AMOUNT],
    [{ startingCash: [] }, 'got []', 'one for each seat'],
    [{ startingCash: [1, '2'] }, '"2" at index 1', AMOUNT],
    [{ startingCash: new Array(2) }, 'undefined at index 0', AMOUNT],
    [{ startingCash: [1, 2], players: 3 }, 'got 2', 'each of the 3 players'],
    [{ salary: 1e12 + 1 }, 'got 1000000000001', AMOUNT],
    [{ salary: () => 1 }, 'got a function', "'properties'"],
    [{ rents: 'Flat' }, 'got "Flat"', "'linear', 'flat'"],
    [{ rents: [...new Array(99).fill(10), -5] }, '-5 at index 99', AMOUNT],
    [{ rents: new Float64Array(3) }, 'got an object of type Float64Array', 'a list'],
    [{ rents: [1], properties: 2 }, 'got 1', 'each of the 2 properties'],
    [{ onBankruptcy: 'quit' }, 'got "quit"', "'stop', 'continue', 'debt', 'land-to-creditor' or 'land-to-bank'"],
    [{ turnOrder: true }, 'got true', "'fixed', 'shuffle', 'rotate' or 'snake'"],
    [{ landTax: 50 }, 'got 50', 'a share from 0 to 1'],
    [{ wealthTax: -0.1 }, 'got -0.1', 'a share from 0 to 1'],
    [{ basicIncome: {} }, 'got an object', AMOUNT],
    [{ seed: '' }, 'got ""', 'not empty'],
    [{ seed: 'a\0' }, 'got "a\\u0000"', 'no NUL'],
    [{ seed: '\ud800' }, 'got "\\ud800"', 'well-formed'],
    [{ seed: Number.NaN }, 'got NaN', 'a number'],
    [{ game: 'chess' }, 'got "chess"', "'ring', 'board'"],
    [{ player: 4 }, '"player" is not an option', 'Allowed: game, players,'],
    [{ strategies: 'buyer' }, 'not an option of the ring game', 'rents'],
    [JSON.parse('{"__proto__": 1}'), '"__proto__" is not an option', 'Allowed'],
    [{ constructor: 1 }, '"constructor" is not an option', 'Allowed'],
    [{ salary: 1, game: 'board' }, 'not an option of the board game', 'strategies'],
    [{ players: 5, game: 'board' }, 'got 5', 'from 2 to 4'],
    [{ strategies: ['buyer', 'shark'], game: 'board' }, '"shark" at index 1', "'cautious'"],
    [{ choices: ['steal'], game: 'board' }, '"steal" at index 0', "'buy'"],
  ])('%o', (spec, got, allows) => {
    const [name] = Object.keys(spec);
    const { field, message } = errorOf(() => play(spec));
    expect(field).toBe(name);
    for (const part of [name, got, allows]) expect(message).toContain(part);
  });

  test.each([[null], [15], ['demo'], [[]], [new Map([['players', 2]])], [Promise.resolve({})]])('spec %o', (spec) => {
    expect(errorOf(() => play(spec)).message).toMatch(/^spec must be an object, got /);
  });

  test("play's options are checked too", () => {
    expect(errorOf(() => play({}, { history: 1 })).message).toBe('history must be true or false, got 1.');
    expect(errorOf(() => play({}, { seed: 1 })).field).toBe('seed');
  });

  test('whatever the value, the message is one short line that is safe to print', () => {
    const hostile = fc.string({
      unit: fc.constantFrom(...'a\n\x1b\x7f\x9b\u2028\u202e😀'),
      maxLength: 200,
      size: 'max',
    });
    const values = fc.oneof(hostile, hostile.map(Symbol), fc.anything({ withBigInt: true, withNullPrototype: true }));
    const check = (key, value) => {
      // Wrapped twice, a value is wrong for every field.
      for (const spec of [{ [key]: [[value]] }, { game: value ?? null }]) {
        const { message } = errorOf(() => parseSpec(spec));
        expect(message).toMatch(/^[^\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]{1,400}$/u);
      }
    };
    fc.assert(fc.property(fc.oneof(fc.constantFrom(...Object.keys(specFields(ring))), hostile), values, check));
  });
});

describe('a spec from text', () => {
  test('reads numbers and lists, and leaves a seed as it is', () => {
    const texts = { maxRounds: '1e3', landTax: '.5', startingCash: '1, 0.5,0', rents: '4', salary: 'properties' };
    const spec = { maxRounds: 1000, landTax: 0.5, startingCash: [1, 0.5, 0], rents: [4], salary: 'properties' };
    expect(specFromText({ ...texts, seed: '007' })).toEqual({ ...spec, seed: '007' });
    expect(specFromText({ game: 'board', choices: 'buy' }).choices).toEqual(['buy']);
    expect(specFromText({ game: 'board', choices: '' }).choices).toEqual([]);
  });

  test.each(['12abc', '', ' ', '0x10', '1_000', 'Infinity', '2.5', '1,2', '١٢'])('refuses %j players', (players) => {
    expect(errorOf(() => parseSpec(specFromText({ players }))).field).toBe('players');
  });

  test.each(['200b', 'ad', '2060', 'e0031'])('shows the invisible U+%s that spoils a number', (code) => {
    const players = `12${String.fromCodePoint(Number.parseInt(code, 16))}`;
    expect(errorOf(() => parseSpec(specFromText({ players }))).message).toContain(`"12\\u{${code}}"`);
  });

  test.each(['1,000', '1,050,000', '5,', '5,,6'])('does not take %j for the cash of several seats', (startingCash) => {
    expect(errorOf(() => parseSpec(specFromText({ startingCash }))).field).toBe('startingCash');
  });
});
