import type { Goods } from '../../../models/official/actions.js';
import { DEED_ON, type Deed } from '../../../models/official/pieces/deeds.js';
import type { OfficialState } from '../../../models/official/state.js';
import { amountIn, deedsNamed, itemsIn, slip } from './reading.js';

/** One side of a trade, as a player types it. */
export interface Typed {
  deeds: number[];
  cards: number;
  cash: number;
}

/** A number is a deed if there is one, and otherwise dollars. A colour means those of its deeds that are `allowed`. */
export function goodsIn(line: string, allowed: (deed: Deed) => boolean, whose: string): Typed {
  const goods: Typed = { deeds: [], cards: 0, cash: 0 };
  for (const item of itemsIn(line)) {
    const amount = amountIn(item);
    const isSquare = /^\d+$/.test(item) && Boolean(DEED_ON[Number(item)]);
    if (/^(a )?(jail )?card$/i.test(item)) goods.cards++;
    else if (amount !== undefined && !isSquare) goods.cash += amount;
    else if (!/^(nothing|dollars?)$/i.test(item)) {
      const named = deedsNamed(item, allowed);
      const what = named.length > 1 ? `No ${named[0].group.name} deed is` : `${named[0].name} is not`;
      if (!named.some(allowed)) throw slip(`${what} ${whose}.${isSquare ? ` For cash, type $${item}.` : ''}`);
      goods.deeds.push(...named.filter(allowed).map(({ square }) => square));
    }
  }
  return { ...goods, deeds: [...new Set(goods.deeds)] };
}

export function ofOneOwner({ owners }: OfficialState, goods: Typed): Typed {
  if (new Set(goods.deeds.map((square) => owners[square])).size <= 1) return goods;
  throw slip('Those belong to different players, and a trade is with one.');
}

export function heldBy({ players }: OfficialState, seat: number, { deeds, cards, cash }: Typed): Goods {
  const { jailCards } = players[seat];
  if (cards > jailCards.length) throw slip(`P${seat + 1} has no such card to give. Enter alone calls it off.`);
  return { deeds, jailCards: jailCards.slice(0, cards), cash };
}
