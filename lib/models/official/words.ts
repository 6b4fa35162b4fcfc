import { money } from '../../input/text.js';
import type { Voice, Words } from '../choices/words.js';
import type { OfficialAction } from './actions.js';
import type { OfficialEvent } from './events.js';
import { liftCost } from './machine/estate.js';
import { goodsText, narrate, OWED_FOR } from './narration.js';
import type { OfficialPending } from './pending.js';
import { deedOn } from './pieces/deeds.js';
import { JAIL_FEE } from './rules.js';
import type { OfficialEnding, OfficialState } from './state.js';
import { OfficialChronicle } from './telling/chronicle.js';
import { squareWords, stakesOf } from './telling/deed-words.js';
import { flowsOf } from './telling/flows.js';
import { replyTo } from './telling/reply.js';

const THROWS = ['move', 'third-double', 'jail-roll'];

const ENDINGS = {
  'last-player': { cause: 'all but one are bankrupt', feat: 'as the last one in' },
  'round-limit': { cause: 'that was the last round', feat: 'with the most in cash, deeds and buildings' },
  'everyone-doubled': { cause: 'everyone has doubled their stake', feat: 'all together' },
};

export const WORDS: Words<OfficialState, OfficialEvent, OfficialPending, OfficialAction> = {
  introduction: [
    'The last player who is not bankrupt wins. The dice roll by themselves, and after your roll you may build and trade.',
  ],
  event: narrate,
  follows: ({ type }) => !THROWS.includes(type),
  question: questionText,
  answer: actionText,
  ending: ({ endedBy }) => ENDINGS[endedBy as OfficialEnding],
  flows: flowsOf,
  square: squareWords,
  stakes: stakesOf,
  reply: replyTo,
  chronicle: (opening, voice) => new OfficialChronicle(opening, voice),
};

export function questionText(pending: OfficialPending, { name }: Voice): string {
  switch (pending.question) {
    case 'jail':
      return 'You are in jail. How do you try to get out?';
    case 'buy':
      return `Buy ${deedOn(pending.square).name} for ${money(pending.price)}?`;
    case 'bid':
      return `Auction of ${deedOn(pending.square).name} (list ${money(pending.price)}). The most you would pay?`;
    case 'debt': {
      const creditor = pending.to === 'bank' ? 'the bank' : name(pending.to);
      return `You owe ${creditor} ${money(pending.amount)} ${OWED_FOR[pending.reason]}. Sell or mortgage to pay.`;
    }
    case 'manage':
      return 'Anything else this turn?';
    case 'offer':
      return `${name(pending.from)} offers ${goodsText(pending.give)} for ${goodsText(pending.take)}. Accept?`;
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

export function actionText(action: OfficialAction, { name }: Voice): string {
  if (action.type === 'bid') return action.amount === 0 ? 'Make no bid' : `Bid up to ${money(action.amount)}`;
  if (action.type === 'offer')
    return `Offer ${name(action.to)} ${goodsText(action.give)} for ${goodsText(action.take)}`;
  if (!('square' in action)) return PLAIN_TEXTS[action.type];
  const deed = deedOn(action.square);
  return {
    build: `Build on ${deed.name} for ${money(deed.group.houseCost)}`,
    sell: `Sell a building on ${deed.name} for ${money(deed.group.houseCost / 2)}`,
    mortgage: `Mortgage ${deed.name} for ${money(deed.mortgage)}`,
    lift: `Lift the mortgage on ${deed.name} for ${money(liftCost(deed))}`,
  }[action.type];
}
