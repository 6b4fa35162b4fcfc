import { ALL_ROLLS, sumOf } from '../../dice/dice.js';
import { BOARD_SQUARES, GO_TO_JAIL, JAIL } from './squares.js';

/** Each move shrinks the distance from the limit by about 7%, so this many leave nothing that a double can hold. */
const MOVES_TO_SETTLE = 700;

/**
 * The long-run share of landings on each of the 40 squares: the stationary distribution of the board's Markov chain.
 * A landing is the `square` of a `'move'` event. So Go to Jail has its share, and Jail counts only those who roll
 * onto it. Rolls in jail move nobody, so the shares are the same whether players pay for release or stay.
 *
 * @example landingFrequencies()[17] // 0.02797: seven squares after Jail
 */
export function landingFrequencies(): number[] {
  let shares = BOARD_SQUARES.map(() => 1);
  for (let move = 0; move < MOVES_TO_SETTLE; move++) shares = afterOneMove(shares);
  const total = shares.reduce((sum, share) => sum + share);
  return shares.map((share) => share / total);
}

function afterOneMove(shares: number[]): number[] {
  const next = shares.map(() => 0);
  shares.forEach((share, square) => {
    const from = square === GO_TO_JAIL ? JAIL : square;
    for (const roll of ALL_ROLLS) next[(from + sumOf(roll)) % next.length] += share / ALL_ROLLS.length;
  });
  return next;
}
