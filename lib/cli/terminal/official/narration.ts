import { counted } from '../../../charts/wording/format.js';
import { listed, money } from '../../../input/text.js';
import type { OfficialEvent } from '../../../models/official/events.js';
import { JAIL, OFFICIAL_SQUARES } from '../../../models/official/pieces/squares.js';
import { HOTEL } from '../../../models/official/rules.js';
import { goodsText, OWED_FOR } from '../../../models/official/words.js';
import { bold, nameOf, rollText } from '../text.js';

type Of<Type> = OfficialEvent & { type: Type };

const DECKS = { chance: 'Chance', communityChest: 'Community Chest' };
const RELEASES = { card: 'uses a card and leaves jail', fee: 'leaves jail', double: 'throws a double and leaves jail' };
const THROWS = ['move', 'third-double', 'jail-roll'];

export function narrate(event: OfficialEvent, names: string[]): string {
  if (event.type === 'no-sale') return `  Nobody bids for ${OFFICIAL_SQUARES[event.square].name}.`;
  return `${THROWS.includes(event.type) ? '' : '  '}${nameOf(names, event.seat)} ${whatHappened(event, names)}.`;
}

function whatHappened(event: OfficialEvent, names: string[]): string {
  const place = 'square' in event ? OFFICIAL_SQUARES[event.square].name : '';
  const payee = (to: number | 'bank' | 'pot'): string => (typeof to === 'number' ? nameOf(names, to) : `the ${to}`);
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
      return `wins ${place} at auction for ${money(event.price)}${runnerUp(event, names)}`;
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
      return `${bold('trades')} with ${payee(event.to)}: ${goodsText(event.give)} for ${goodsText(event.take)}`;
    case 'refusal':
      return `offers ${goodsText(event.give)} for ${goodsText(event.take)}, and ${payee(event.to)} refuses`;
    case 'bankruptcy':
      return `${bold('is bankrupt')} in round ${event.round}, owing ${money(event.due)} ${OWED_FOR[event.reason]}: ${payee(event.to)} takes ${money(event.cash)} and ${counted(event.deeds.length, 'deed')}`;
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
function runnerUp({ seat, bids }: Of<'auction-won' | 'no-sale'>, names: string[]): string {
  const others = bids.map((bid, bidder) => (bidder === seat ? 0 : (bid ?? 0)));
  const next = Math.max(...others);
  return next === 0 ? ', as the only bidder' : `, ahead of ${nameOf(names, others.indexOf(next))} at ${money(next)}`;
}

function roundEnd({ wealthTax, potShare, income }: Of<'redistribution'>): string {
  const parts = [
    wealthTax > 0 && `pays ${money(wealthTax)} of wealth tax`,
    potShare > 0 && `gets ${money(potShare)} of the taxes`,
    income > 0 && `gets a basic income of ${money(income)}`,
  ];
  return listed(parts.filter((part) => part !== false)) || 'gets nothing of the taxes this round';
}
