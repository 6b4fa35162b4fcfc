import { landingFrequencies } from './landing.js';
import { BID_STEP, canSpend, rentOn } from './rules.js';
import { BOARD_SQUARES, PRICES } from './squares.js';
import { type BoardState, type Choice, type Pending, wealthOf } from './state.js';

/** How many rounds of rent a deed is expected to earn, unless the round limit comes first. */
const HORIZON = 30;
/** The largest bill on the board. Zero cash ends the game, which only the leader can afford. */
const RESERVE = 200;
/** The dollars of that reserve worth risking for each dollar of expected rent. Found by trial. */
const RISK_PER_RENT = 3;
/** With no more rounds left than this, the salary lost in jail is less than the fee. */
const ROUNDS_WORTH_RELEASE = 2;
const MEAN_ROLL = 7;
/** Landings are whole numbers for this many turns, so that no decision hangs on the last digit of a fraction. */
const TURNS = 10_000;
/** Doubles earn further rolls, so a turn has about 6/5 moves. */
const MOVES = 12_000;

/** Values a deed at its list price, which is what wealth counts, plus the rent that it should earn. */
export function investor(state: BoardState): Choice {
  const { seat, question, square, price } = state.pending as Pending;
  if (question === 'jail') return roundsLeft(state) > ROUNDS_WORTH_RELEASE ? 'pay' : 'stay';
  const { cash } = state.players[seat];
  const rent = expectedRent(state, seat, square);
  const leads = isLeading(state, seat);
  const reserve = leads ? 0 : RESERVE;

  if (question === 'buy') {
    // The last deed ends the game.
    if (state.unsold === 1) return leads ? 'buy' : 'decline';
    return cash - price >= reserve - rent * RISK_PER_RENT ? 'buy' : 'decline';
  }
  if (question === 'bid') return price <= PRICES[square] + rent && cash - price >= RESERVE ? 'bid' : 'pass';

  const worth = PRICES[square] + (cash < reserve ? 0 : rent);
  const lowestGoodBid = worth - (worth % BID_STEP) + BID_STEP;
  const couldPay = (other: number): boolean => other !== seat && canSpend(state.players[other].cash, lowestGoodBid);
  if (question === 'auction') return state.players.some((_, other) => couldPay(other)) ? 'auction' : 'keep';
  if (price >= lowestGoodBid) return 'accept';
  return state.auction?.bidders.some(couldPay) ? 'wait' : 'withdraw';
}

function roundsLeft({ maxRounds, round }: BoardState): number {
  return maxRounds - round;
}

function isLeading(state: BoardState, seat: number): boolean {
  const wealth = wealthOf(state, new Float64Array(state.players.length));
  return wealth.every((other) => other <= wealth[seat]);
}

/** What holding `square` adds to the seat's rents, with what it adds to their other stations or utilities. */
function expectedRent(state: BoardState, seat: number, square: number): number {
  const heldBy = (holder: number | null): BoardState['owners'] =>
    state.owners.map((owner, deed) => (deed === square ? holder : owner));
  const { kind } = BOARD_SQUARES[square];
  const gain = rentFromOneOpponent(heldBy(seat), seat, kind) - rentFromOneOpponent(heldBy(null), seat, kind);
  return Math.floor((gain * (state.players.length - 1) * Math.min(HORIZON, roundsLeft(state))) / TURNS);
}

let landings: number[] | undefined;

/** What the seat's deeds of one kind earn in `TURNS` turns. */
function rentFromOneOpponent(owners: BoardState['owners'], seat: number, kind: string): number {
  landings ??= landingFrequencies().map((share) => Math.round(share * MOVES));
  let rent = 0;
  for (let square = 0; square < owners.length; square++) {
    if (owners[square] !== seat || BOARD_SQUARES[square].kind !== kind) continue;
    rent += landings[square] * rentOn(square, seat, owners, MEAN_ROLL);
  }
  return rent;
}
