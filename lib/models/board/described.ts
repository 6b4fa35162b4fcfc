import * as v from 'valibot';
import type { Described } from '../model.js';
import { CHOICES, type Pending } from './state.js';

export function described(): Described {
  const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
  const pending = v.object({
    seat: whole,
    choices: v.array(v.picklist(Object.values(CHOICES).flat())),
    question: v.picklist(Object.keys(CHOICES)),
    square: whole,
    price: v.number(),
  } satisfies Record<keyof Pending, unknown>);
  return { pending, square: { group: v.string(), price: whole, rent: whole, tax: whole } };
}
