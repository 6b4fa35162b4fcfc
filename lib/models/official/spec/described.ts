import * as v from 'valibot';
import type { Fields } from '../../../input/validate.js';
import type { Described } from '../../model.js';
import type { OfficialQuestion } from '../actions.js';
import { OWED_FOR } from '../narration.js';
import type { OfficialExtras } from '../outcome.js';
import { ACTION, deed, goods } from './shapes.js';

export function described(): Described {
  const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
  const about = (schema: v.GenericSchema, text: string): v.GenericSchema => v.pipe(schema, v.description(text));
  const choices = about(v.array(ACTION), 'Every legal action, but for offers of a trade and other bids.');
  const details: Record<OfficialQuestion, Fields> = {
    jail: { price: whole },
    buy: { square: whole, price: whole },
    bid: { square: whole, price: whole, most: about(whole, 'Any whole amount up to this may be bid.') },
    debt: { amount: whole, to: v.union([whole, v.literal('bank')]), reason: v.picklist(Object.keys(OWED_FOR)) },
    manage: { offersLeft: about(whole, 'How many more trades may be offered in this turn.') },
    offer: { from: whole, give: about(goods, 'What seat `from` would give.'), take: goods },
  };
  const questions = Object.entries(details).map(([question, keys]) =>
    v.object({ seat: whole, question: v.literal(question), ...keys, choices }),
  );
  return {
    pending: v.union(questions),
    extras: {
      deeds: about(v.array(deed), 'The owned squares, in order. 5 buildings are a hotel.'),
      pot: about(whole, 'What lies on Free Parking.'),
    } satisfies Record<keyof OfficialExtras, unknown>,
    square: {
      group: v.string(),
      price: whole,
      houseCost: whole,
      rents: about(v.array(whole), 'Bare, with 1 to 4 houses, and with a hotel.'),
      tax: whole,
    },
  };
}
