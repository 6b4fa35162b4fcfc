import type { Log } from './events.js';
import { BID_STEP, canSpend } from './rules.js';
import { type Auction, ask, type BoardState, type Choice, type Pending, QUESTIONS } from './state.js';

export function openAuction(state: BoardState, { seat, square, price }: Pending, log: Log): void {
  const count = state.players.length;
  const bidders = Array.from({ length: count - 1 }, (_, step) => (seat + step + 1) % count);
  state.auction = { price, highBidder: null, bidders };
  log?.push({ round: state.round, seat, type: 'auction', square, price });
  askNextBidder(state, state.auction, square, log);
}

/** A bidder's or the seller's answer. */
export function answerInAuction(state: BoardState, auction: Auction, pending: Pending, choice: Choice, log: Log): void {
  const { round } = state;
  const { seat, square, price } = pending;
  if (choice === 'bid') {
    auction.price = price;
    auction.highBidder = seat;
    auction.bidders = [...auction.bidders.slice(1), seat];
    log?.push({ round, seat, type: 'bid', square, price });
    ask(state, state.seat, QUESTIONS.offer, price);
  } else if (choice === 'pass') {
    dropNextBidder(state, auction, square, log);
    askNextBidder(state, auction, square, log);
  } else if (choice === 'wait') {
    log?.push({ round, seat, type: 'wait', square });
    askNextBidder(state, auction, square, log);
  } else if (choice === 'accept' && auction.highBidder !== null) {
    const buyer = auction.highBidder;
    state.players[buyer].cash -= price;
    state.players[seat].cash += price;
    state.owners[square] = buyer;
    state.auction = null;
    log?.push({ round, seat, type: 'sale', square, buyer, price });
  } else {
    state.auction = null;
    log?.push({ round, seat, type: 'withdraw', square });
  }
}

/** A bidder who cannot afford the next bid has no choice to make, and passes unasked. */
function askNextBidder(state: BoardState, auction: Auction, square: number, log: Log): void {
  const price = auction.price + BID_STEP;
  while (auction.bidders.length > 0 && !canSpend(state.players[auction.bidders[0]].cash, price)) {
    dropNextBidder(state, auction, square, log);
  }
  if (auction.bidders.length > 0) {
    ask(state, auction.bidders[0], QUESTIONS.bid, price);
  } else {
    state.auction = null;
    log?.push({ round: state.round, seat: state.seat, type: 'no-sale', square });
  }
}

// The high bidder is asked again only once all the others have passed, so a dropped offer never leaves a lower one.
function dropNextBidder(state: BoardState, auction: Auction, square: number, log: Log): void {
  const [seat, ...others] = auction.bidders;
  auction.bidders = others;
  log?.push({ round: state.round, seat, type: 'pass', square });
}
