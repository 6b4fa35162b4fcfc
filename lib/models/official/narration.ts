import { counted, listed, money } from '../../input/text.js';
import { rollText, type Voice } from '../choices/words.js';
import type { Goods } from './actions.js';
import type { DebtReason, OfficialEvent } from './events.js';
import { deedOn } from './pieces/deeds.js';
import { JAIL, OFFICIAL_SQUARES } from './pieces/squares.js';
import { HOTEL } from './rules.js';

type Of<Type> = OfficialEvent & { type: Type };

const DECKS = { chance: 'Chance', communityChest: 'Community Chest' };
const RELEASES = { card: 'uses a card and leaves jail', fee: 'leaves jail', double: 'throws a double and leaves jail' };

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

export function narrate(event: OfficialEvent, voice: Voice): string {
  if (event.type === 'no-sale') return `Nobody bids for ${OFFICIAL_SQUARES[event.square].name}.`;
  return `${voice.name(event.seat)} ${whatHappened(event, voice)}.`;
}

function whatHappened(event: OfficialEvent, voice: Voice): string {
  const place = 'square' in event ? OFFICIAL_SQUARES[event.square].name : '';
  const payee = (to: number | 'bank' | 'pot'): string => (typeof to === 'number' ? voice.name(to) : `the ${to}`);
  switch (event.type) {
    case 'move':
      return `rolls ${rollText(event.dice)} to ${arrival(event)}`;
    case 'card-move':
      return `moves to ${arrival(event)}`;
    case 'card':
      return `draws ${DECKS[event.deck]}: "${event.text}"`;
    case 'utility-roll':
      return `rolls ${rollText(event.dice)} for the rent`;
    case 'third-double':
      return `rolls ${rollText(event.dice)}, the third double in a row`;
    case 'jail':
      return 'goes to jail';
    case 'jail-roll':
      return `rolls ${rollText(event.dice)} in jail, which is no double`;
    case 'release':
      return RELEASES[event.by];
    case 'buy':
      return `buys it for ${money(event.price)}`;
    case 'decline':
      return 'does not buy it';
    case 'auction-won':
    case 'no-sale':
      return `wins ${place} at auction for ${money(event.price)}${runnerUp(event, voice)}`;
    case 'rent':
      return `pays ${payee(event.owner)} ${money(event.paid)} in rent${event.tax > 0 ? `, of which ${money(event.tax)} is taxed` : ''}`;
    case 'payment':
      return `pays ${payee(event.to)} ${money(event.amount)} ${OWED_FOR[event.reason]}`;
    case 'windfall':
      return `collects ${money(event.amount)} from the ${event.from}`;
    case 'build':
      return `builds ${event.buildings === HOTEL ? 'a hotel' : `house ${event.buildings}`} on ${place} for ${money(event.amount)}`;
    case 'sell':
      return `sells ${place} down to ${event.buildings === 0 ? 'bare land' : counted(event.buildings, 'house')}, for ${money(event.amount)}`;
    case 'mortgage':
      return `mortgages ${place} for ${money(event.amount)}`;
    case 'lift':
      return `lifts the mortgage on ${place} for ${money(event.amount)}`;
    case 'trade':
      return `${voice.stress('trades')} with ${payee(event.to)}: ${goodsText(event.give)} for ${goodsText(event.take)}`;
    case 'refusal':
      return `offers ${goodsText(event.give)} for ${goodsText(event.take)}, and ${payee(event.to)} refuses`;
    case 'bankruptcy':
      return `${voice.stress('is bankrupt')} in round ${event.round}, owing ${money(event.due)} ${OWED_FOR[event.reason]}: ${payee(event.to)} takes ${money(event.cash)} and ${counted(event.deeds.length, 'deed')}`;
    case 'redistribution':
      return roundEnd(event);
  }
}

function arrival({ square, salary }: Of<'move' | 'card-move'>): string {
  const place = `${OFFICIAL_SQUARES[square].name}${square === JAIL ? ', just visiting' : ''}`;
  if (salary === 0) return place;
  return square === 0 ? `${place}, and collects ${money(salary)}` : `${place}, with ${money(salary)} for passing Go`;
}

/** The next limit, which set the price. */
function runnerUp({ seat, bids }: Of<'auction-won' | 'no-sale'>, voice: Voice): string {
  const others = bids.map((bid, bidder) => (bidder === seat ? 0 : (bid ?? 0)));
  const next = Math.max(...others);
  return next === 0 ? ', as the only bidder' : `, ahead of ${voice.name(others.indexOf(next))} at ${money(next)}`;
}

function roundEnd({ wealthTax, potShare, income }: Of<'redistribution'>): string {
  const parts = [
    wealthTax > 0 && `pays ${money(wealthTax)} of wealth tax`,
    potShare > 0 && `gets ${money(potShare)} of the taxes`,
    income > 0 && `gets a basic income of ${money(income)}`,
  ];
  return listed(parts.filter((part) => part !== false)) || 'gets nothing of the taxes this round';
}
