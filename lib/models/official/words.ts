import { listed, money } from '../../input/text.js';
import type { Goods, OfficialAction } from './actions.js';
import type { DebtReason } from './events.js';
import { liftCost } from './machine/estate.js';
import type { SeatName } from './machine/trade.js';
import type { OfficialPending } from './pending.js';
import { deedOn } from './pieces/deeds.js';
import { JAIL_FEE } from './rules.js';

// Questions and answers in words, for the terminal and the playground.

export function goodsText({ deeds = [], jailCards = [], cash = 0 }: Goods): string {
  const cards = [[], ['a jail card'], ['both jail cards']][jailCards.length];
  return listed([...deeds.map((square) => deedOn(square).name), ...cards, ...(cash ? [money(cash)] : [])]) || 'nothing';
}

export const OWED_FOR: Record<DebtReason, string> = {
  rent: 'in rent',
  tax: 'in tax',
  card: 'for the card',
  'jail-fee': 'to leave jail',
  interest: 'of interest on mortgages',
};

export function questionText(pending: OfficialPending, nameOf: SeatName): string {
  switch (pending.question) {
    case 'jail':
      return 'You are in jail. How do you try to get out?';
    case 'buy':
      return `Buy ${deedOn(pending.square).name} for ${money(pending.price)}?`;
    case 'bid':
      return `Auction of ${deedOn(pending.square).name} (list ${money(pending.price)}). The most you would pay?`;
    case 'debt': {
      const creditor = pending.to === 'bank' ? 'the bank' : nameOf(pending.to);
      return `You owe ${creditor} ${money(pending.amount)} ${OWED_FOR[pending.reason]}. Sell or mortgage to pay.`;
    }
    case 'manage':
      return 'Anything else this turn?';
    case 'offer':
      return `${nameOf(pending.from)} offers ${goodsText(pending.give)} for ${goodsText(pending.take)}. Accept?`;
  }
}

const PLAIN_TEXTS = {
  buy: 'Buy',
  decline: 'Decline',
  'use-card': 'Use a jail card',
  pay: `Pay ${money(JAIL_FEE)}`,
  roll: 'Roll for a double',
  done: 'End the turn',
  accept: 'Accept',
  refuse: 'Refuse',
};

export function actionText(action: OfficialAction, nameOf: SeatName): string {
  if (action.type === 'bid') return action.amount === 0 ? 'Make no bid' : `Bid up to ${money(action.amount)}`;
  if (action.type === 'offer')
    return `Offer ${nameOf(action.to)} ${goodsText(action.give)} for ${goodsText(action.take)}`;
  if (!('square' in action)) return PLAIN_TEXTS[action.type];
  const deed = deedOn(action.square);
  return {
    build: `Build on ${deed.name} for ${money(deed.group.houseCost)}`,
    sell: `Sell a building on ${deed.name} for ${money(deed.group.houseCost / 2)}`,
    mortgage: `Mortgage ${deed.name} for ${money(deed.mortgage)}`,
    lift: `Lift the mortgage on ${deed.name} for ${money(liftCost(deed))}`,
  }[action.type];
}
