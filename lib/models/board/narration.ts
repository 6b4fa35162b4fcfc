import { money } from '../../input/text.js';
import { rollText, type Voice } from '../choices/words.js';
import type { BoardEvent } from './events.js';
import { BOARD_SQUARES } from './squares.js';

export function narrate(event: BoardEvent, voice: Voice): string {
  return `${voice.name(event.seat)} ${whatHappened(event, voice)}.`;
}

function whatHappened(event: BoardEvent, voice: Voice): string {
  const place = 'square' in event ? BOARD_SQUARES[event.square].name : '';
  switch (event.type) {
    case 'move': {
      const rolls = `rolls ${rollText(event.dice)}`;
      if (event.square === 0) return `${rolls} to Go, and collects ${money(event.salary)}`;
      const visit = BOARD_SQUARES[event.square].kind === 'jail' ? ', just visiting' : '';
      return `${rolls} to ${place}${visit}${event.salary > 0 ? `, with ${money(event.salary)} for passing Go` : ''}`;
    }
    case 'buy':
      return `buys it for ${money(event.price)}`;
    case 'decline':
      return 'leaves it unsold';
    case 'cannot-afford':
      return `cannot afford it at ${money(event.price)}`;
    case 'rent':
      return `pays ${voice.name(event.owner)} ${billText(event, 'rent')}`;
    case 'tax':
      return `pays ${billText(event, 'tax')}`;
    case 'jail':
      return 'goes to jail';
    case 'release':
      return `pays ${money(event.paid)} and is released`;
    case 'stay':
      return 'stays there, to wait for a double';
    case 'jail-roll':
      return `rolls ${rollText(event.dice)} and ${event.freed ? 'is out of jail' : 'stays in jail'}`;
    case 'auction':
      return `puts ${place} up for auction, from ${money(event.price)}`;
    case 'bid':
      return `bids ${money(event.price)}`;
    case 'pass':
      return 'is out of the bidding';
    case 'wait':
      return 'waits for a higher bid';
    case 'withdraw':
      return `withdraws ${place} from sale`;
    case 'no-sale':
      return `keeps ${place}: no bidder is left`;
    case 'sale':
      return `sells ${place} to ${voice.name(event.buyer)} for ${money(event.price)}`;
    case 'bankruptcy':
      return 'has no cash left';
  }
}

function billText({ due, paid }: { due: number; paid: number }, kind: string): string {
  return paid < due ? `${money(paid)} of the ${money(due)} ${kind}` : `${money(paid)} ${kind}`;
}
