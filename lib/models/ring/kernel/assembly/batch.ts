import { playOn, rolled, round, startGame } from './game';
import { saveRecord } from './records';
import { maxRounds, onBankruptcy, players, properties, RECORDS, Rule, STOPS, wholeMoney } from './settings';
import { active, skipped, stopped } from './turns';

/** In the order of the driver's names for them. */
enum Ending {
  None = -1,
  Bankruptcy,
  RoundLimit,
  LastPlayer,
}

/** About how many turns pass between pauses. Short slices also let a browser swap in its optimised code early. */
const SLICE: i64 = 1 << 16;

/** By stop, the f64 turns of all its games together. */
export const TURNS = memory.data(RECORDS * 8, 16);

let firstGame: u32;
let games: i32;
let stops: i32;
let game: i32;
let stop: i32;
let needsStart: bool;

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
    const lastRound = i64(load<f64>(stop * 8, STOPS));
    while (!stopped && round < lastRound) {
      if (work >= SLICE) return false;
      const rolledBefore = rolled;
      const activeBefore = active;
      playOn<Money>(lastRound);
      work += rolled - rolledBefore + i64(activeBefore - active) * workOfRing;
    }
    saveRecord<Money>(stop * games + game, f64(round), ending());
    store<f64>(stop * 8, load<f64>(stop * 8, TURNS) + f64(rolled - skipped), TURNS);
    if (++stop < stops) continue;
    if (++game === games) return true;
    stop = 0;
    needsStart = true;
  }
  return false;
}

function ending(): Ending {
  if (stopped) return onBankruptcy === Rule.Stop ? Ending.Bankruptcy : Ending.LastPlayer;
  return f64(round) === maxRounds ? Ending.RoundLimit : Ending.None;
}
