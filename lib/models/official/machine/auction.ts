import type { Log } from '../events.js';
import { deedOn } from '../pieces/deeds.js';
import { type Auction, activeFrom, ask, type OfficialState, transfer } from '../state.js';

export function auctionOf(state: OfficialState, seat: number, square: number): Auction {
  return { type: 'auction', seat, square, bids: state.players.map(() => null) };
}

/** The auction at the head of the agenda asks for the next sealed bid, or ends if all are in. */
export function callBids(state: OfficialState, { seat: opener, square, bids }: Auction, log: Log): void {
  let winner = opener;
  let highest = 0;
  let second = 0;
  for (const { seat } of activeFrom(state, opener)) {
    const bid = bids[seat];
    if (bid === null) {
      ask(state, seat, 'bid');
      return;
    }
    second = Math.max(second, Math.min(bid, highest));
    if (bid > highest) {
      winner = seat;
      highest = bid;
    }
  }
  state.agenda.shift();
  const price = Math.min(highest, second + 1);
  if (highest > 0) {
    state.players[winner].cash -= price;
    transfer(state, deedOn(square), winner);
  }
  log?.push({ round: state.round, seat: winner, type: highest > 0 ? 'auction-won' : 'no-sale', square, price, bids });
}
