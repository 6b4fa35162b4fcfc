import type { Chronicle, Flow, Moment, Voice } from '../choices/words.js';
import type { BoardEvent } from './events.js';
import { narrate } from './narration.js';
import { BOARD_SQUARES } from './squares.js';

export function flowsOf(event: BoardEvent): Flow[] {
  const { seat } = event;
  switch (event.type) {
    case 'move':
      return [[seat, event.salary, 'salary']];
    case 'buy':
      return [[seat, -event.price, 'deeds']];
    case 'sale':
      return [
        [seat, event.price, 'deeds'],
        [event.buyer, -event.price, 'deeds'],
      ];
    case 'rent':
      return [
        [seat, -event.paid, 'rentOut'],
        [event.owner, event.paid, 'rentIn'],
      ];
    case 'tax':
    case 'release':
      return [[seat, -event.paid, 'taxes']];
    default:
      return [];
  }
}

/** With no groups and no houses, the one moment that decides this game is the bill that takes someone's last dollar. */
export function chronicleOf(voice: Voice): Chronicle<BoardEvent> {
  const moments: Moment[] = [];
  let bill: BoardEvent & { square: number };
  return {
    hear(event) {
      if (event.type === 'rent' || event.type === 'tax') bill = event;
      if (event.type !== 'bankruptcy') return;
      const text = `On ${BOARD_SQUARES[bill.square].name}, ${narrate(bill, voice)} ${narrate(event, voice)}`;
      moments.push({ round: event.round, text, ruined: event.seat });
    },
    tell: () => ({ moments }),
  };
}
