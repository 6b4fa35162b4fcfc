import { makeDice } from './dice';
import { playUntil, rolled, startGame } from './game';
import { maxRounds, NARROW, onBankruptcy, players, properties, Rule, STOPS, WIDE, wholeMoney } from './settings';
import { BALANCES, layOutRing } from './table';
import { seatInOrder } from './turn-order';
import { active, skipped, stopped } from './turns';

/** In the order of the driver's names for them. */
enum Ending {
  None = -1,
  Bankruptcy,
  RoundLimit,
  LastPlayer,
}

/** About how many turns pass between pauses. */
const SLICE: i64 = 1 << 16;
/** No game gets this far, and more could overflow. */
const MOST_ROLLS_IN_A_GAME: f64 = 2 ** 53;

// A record is one game at one stop. The batch's games at its first stop come first, then all at the second.
export const ROUNDS = memory.data(WIDE, 16);
export const ENDINGS = memory.data(NARROW, 16);
/** The f64 balances of each record, by seat. */
export const WEALTH = memory.data(WIDE, 16);
/** By stop, the f64 turns of all its games together. */
export const TURNS = memory.data(WIDE, 16);

let firstGame: u32;
let games: i32;
let stops: i32;
let game: i32;
let stop: i32;
let needsStart: bool;

export function setUpGames(): void {
  makeDice();
  seatInOrder();
  if (wholeMoney) layOutRing<i32>();
  else layOutRing<f64>();
}

/** With `resumes`, the batch is the one game that is on the table, and it goes on to further stops. */
export function startBatch(first: u32, gameCount: i32, stopCount: i32, resumes: bool): void {
  firstGame = first;
  games = gameCount;
  stops = stopCount;
  game = stop = 0;
  needsStart = !resumes;
  memory.fill(TURNS, 0, stops * 8);
}

/** True once every record is made. */
export function playSlice(): bool {
  return wholeMoney ? playSliceIn<i32>() : playSliceIn<f64>();
}

function playSliceIn<Money>(): bool {
  // Clearing the ring, or handing over land, visits every square.
  const workOfRing = properties / 16;
  for (let work: i64 = 0; work < SLICE; work += players + workOfRing) {
    if (needsStart) startGame<Money>(firstGame + game);
    needsStart = false;
    const lastRoll = i64(min(load<f64>(stop * 8, STOPS) * players, MOST_ROLLS_IN_A_GAME));
    const rolledBefore = rolled;
    const activeBefore = active;
    playUntil<Money>(min(lastRoll, rolled + SLICE));
    work += rolled - rolledBefore + i64(activeBefore - active) * workOfRing;
    if (!stopped && rolled < lastRoll) continue;
    record<Money>(stop * games + game);
    if (++stop < stops) continue;
    if (++game === games) return true;
    stop = 0;
    needsStart = true;
  }
  return false;
}

function record<Money>(index: i32): void {
  const round = f64((rolled + players - 1) / players);
  store<f64>(index * 8, round, ROUNDS);
  store<i32>(index * 4, endingAfter(round), ENDINGS);
  store<f64>(stop * 8, load<f64>(stop * 8, TURNS) + f64(rolled - skipped), TURNS);
  const wealth = WEALTH + index * players * 8;
  for (let seat = 0; seat < players; seat++) {
    store<f64>(wealth + seat * 8, load<Money>(seat * sizeof<Money>(), BALANCES) as f64);
  }
}

function endingAfter(round: f64): Ending {
  if (stopped) return onBankruptcy === Rule.Stop ? Ending.Bankruptcy : Ending.LastPlayer;
  return round === maxRounds ? Ending.RoundLimit : Ending.None;
}
