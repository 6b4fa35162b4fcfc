// Where a player lands depends on the dice alone, so whole rounds of moves are made before any rent is paid.
import { ROLLS, roll } from './dice';
import { NARROW, Order, players, properties, turnOrder } from './settings';
import { reorder, TOKENS } from './turn-order';

const HIGHEST_SUM = 12;

/** By turn, an i32: who moved, where they landed, and the laps that they finished on the way. */
export const SEATS = memory.data(NARROW, 16);
export const SQUARES = memory.data(NARROW, 16);
export const LAPS = memory.data(NARROW, 16);

/** Eliminated seats move too, since they use up their rolls. */
export function makeMoves<Money>(rounds: i32, startsGame: bool): void {
  const turns = rounds * players;
  roll(turns);
  if (turnOrder === Order.Fixed) move<Money>(0, turns);
  else {
    for (let turn = 0; turn < turns; turn += players) {
      reorder(startsGame && turn === 0);
      move<Money>(turn, turn + players);
    }
  }
}

/**
 * Takes four tokens at a time through the rounds between these turns. The last four go first: any of their lanes that
 * hold no player spill into the next round, which is written afterwards.
 */
function move<Money>(firstTurn: i32, endTurn: i32): void {
  const seatCount = players;
  const size = i32x4.splat(properties);
  const lastSquare = i32x4.splat(properties - 1);
  // Only a tiny ring can be lapped twice in a move. There the laps are found by multiplying by this, over 2^16.
  const inverse = properties < HIGHEST_SUM ? 0xffff / properties + 1 : 0;
  let place = (seatCount - 1) & ~3;
  do {
    const tokens = v128.load(place * 4, TOKENS);
    let squares = i32x4.shr_u(tokens, 16);
    const seats = i32x4.shr_u(i32x4.shl(tokens, 16), 16);
    const seatOffsets = i32x4.shl(seats, alignof<Money>());
    let turn = firstTurn + place;
    do {
      squares = i32x4.add(squares, i32x4.extend_low_i16x8_u(v128.load8x8_u(turn, ROLLS)));
      if (inverse === 0) {
        const passed = i32x4.gt_s(squares, lastSquare);
        v128.store(turn * 4, i32x4.shr_u(passed, 31), LAPS);
        squares = i32x4.sub(squares, v128.and(passed, size));
      } else {
        const laps = i32x4.shr_u(i32x4.mul(squares, i32x4.splat(inverse)), 16);
        v128.store(turn * 4, laps, LAPS);
        squares = i32x4.sub(squares, i32x4.mul(laps, size));
      }
      v128.store(turn * 4, seatOffsets, SEATS);
      v128.store(turn * 4, i32x4.shl(squares, alignof<Money>()), SQUARES);
      turn += seatCount;
    } while (turn < endTurn);
    v128.store(place * 4, v128.or(i32x4.shl(squares, 16), seats), TOKENS);
    place -= 4;
  } while (place >= 0);
}
