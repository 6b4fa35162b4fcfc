import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { play } from '../../dist/index.js';
import { listOf } from '../../dist/input/list.js';
import { field, validate, wholeNumber } from '../../dist/input/validate.js';

const face = wholeNumber(1, 6);
const ITEMS = {
  faces: [face, fc.integer({ min: 1, max: 6 })],
  amounts: [v.pipe(v.number(), v.minValue(0), v.maxValue(9)), fc.double({ min: 0, max: 9, noNaN: true })],
  seats: [v.union([v.picklist(['a', 'b']), v.function()]), fc.constantFrom('a', 'b', Math.abs)],
  throws: [
    v.pipe(v.array(face), v.minLength(1), v.maxLength(2)),
    fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 2 }),
  ],
  objects: [v.strictObject({ face }), fc.record({ face: fc.integer({ min: 1, max: 6 }) })],
};
const odd = fc.constantFrom(0, -0, 1.5, 7, 10, -1, NaN, Infinity, '1', 'c', null, undefined, {}, [], [0], [1, 2, 3]);

function outcome(schema, list) {
  try {
    return validate({ list: field(schema, 'a list') }, { list }, 'a test');
  } catch (error) {
    return error.message;
  }
}

it.each(Object.entries(ITEMS))("takes and refuses %s as valibot's own list does", (_, [item, good]) => {
  const items = fc.oneof({ weight: 6, arbitrary: good }, odd);
  const lists = fc.oneof(fc.array(items, { maxLength: 5 }), fc.sparseArray(good, { maxLength: 3 }), odd);
  const plain = v.pipe(v.array(item), v.minLength(2), v.maxLength(4));
  fc.assert(
    fc.property(lists, (list) => {
      expect(outcome(listOf(item), list)).toEqual(outcome(v.array(item), list));
      expect(outcome(v.union([face, listOf(item, 2, 4)]), list)).toEqual(outcome(v.union([face, plain]), list));
    }),
    { numRuns: 1000 },
  );
});

it("keeps a result's spec apart from the lists that it was given", () => {
  const given = { game: 'official', maxRounds: 1, rolls: [[1, 2]], salary: [1, 2] };
  const { spec } = play(given);
  given.rolls[0][0] = given.salary[0] = 6;
  expect(spec).toMatchObject({ rolls: [[1, 2]], salary: [1, 2] });
});
