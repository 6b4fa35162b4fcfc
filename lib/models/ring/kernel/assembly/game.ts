import { startDice } from './dice';
import { clearLand } from './land';
import { dealCash } from './money';
import { makeMoves } from './moves';
import { players, redistributes, STEP } from './settings';
import { startOrder } from './turn-order';
import { endRound, playTurns, startTurns, stopped } from './turns';

/** About how many moves are made ahead. More would be wasted after a bankruptcy. */
const MOVES_AHEAD: i32 = 96;

export let round: i64;
/** Rolls used in this game. A round takes one for each seat, eliminated or not. */
export let rolled: i64;

export function startGame<Money>(stream: u32): void {
  round = rolled = 0;
  startDice(stream);
  startOrder(stream);
  startTurns();
  clearLand<Money>();
  dealCash<Money>();
}

/** Plays a few more rounds, and at most to the end of `lastRound`. */
export function playOn<Money>(lastRound: i64): void {
  const rounds = i32(min<i64>(max(MOVES_AHEAD / players, 1), lastRound - round));
  makeMoves<Money>(rounds, round === 0);
  const end = rounds * players * STEP;
  const reached = isFloat<Money>() && redistributes ? playRoundByRound(end) : playTurns<Money>(0, end);
  rolled += reached / STEP;
  round += stopped ? (reached / STEP + players - 1) / players : rounds;
}

function playRoundByRound(end: i32): i32 {
  let turn = 0;
  do {
    turn = playTurns<f64>(turn, turn + players * STEP);
    endRound();
  } while (turn < end && !stopped);
  return turn;
}
