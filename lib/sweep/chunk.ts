import { type Seed, type StreamLuck, Streams } from '../dice/seed.js';
import type { Simulation } from '../models/match.js';
import { type Sample, Sampler } from '../statistics/sample.js';
import type { PlannedCell } from './plan.js';
import { Recorder, type Rows, rowWidth } from './recorder.js';
import { type Rules, simulationOf } from './rules.js';
import type { Tally } from './tally.js';
import { type Wanted, watchedRounds } from './wanted.js';

/** A run of games from one cell: the unit of work for every runner. Plain JSON. */
export interface Chunk extends PlannedCell {
  seed: Seed;
  wanted: Wanted;
  firstGame: number;
  games: number;
  keepRows: boolean;
}

export interface ChunkOutcome {
  tally: Tally;
  rows: Rows | null;
}

/** Work that pauses every few milliseconds, even inside one game, so that its thread can notice a cancellation. */
export type Pausable<T> = Generator<void, T, void>;

/** About how many turns pass between pauses. */
const SLICE = 2 ** 19;

export function* playChunk(chunk: Chunk): Pausable<ChunkOutcome> {
  const { rules, baseline, wanted, keepRows } = chunk;
  const recorder = yield* playGames(chunk, rules, wanted, keepRows || baseline !== undefined);
  const tally = recorder.tally();
  if (baseline !== undefined) {
    const paired = yield* playGames(chunk, baseline, { ...wanted, bySeat: false, lorenz: false, atRounds: [] }, true);
    tally.differences = differences(recorder.rows as number[], paired.rows as number[], wanted);
  }
  return { tally, rows: keepRows ? recorder.rows : null };
}

function* playGames(
  { seed, firstGame, games }: Chunk,
  rules: Rules,
  wanted: Wanted,
  keepRows: boolean,
): Pausable<Recorder> {
  const recorder = new Recorder(rules, wanted, keepRows);
  const run = new GameRun(
    rules,
    watchedRounds(wanted, rules),
    new Streams(String(seed)).luck(firstGame),
    recorder,
    games,
  );
  while (!run.playSlice()) yield;
  return recorder;
}

/** The loop over games. It keeps its place in fields, since V8 runs a plain method faster than a generator. */
class GameRun {
  private readonly game: Simulation;
  /** The rounds at which to stop and record: the watched ones, then the last. */
  private readonly stops: number[];
  private readonly players: number;
  private readonly roundsPerSlice: number;
  private readonly overheadPerStep: number;
  private stop = 0;

  constructor(
    rules: Rules,
    watched: number[],
    private readonly luck: StreamLuck,
    private readonly recorder: Recorder,
    private gamesLeft: number,
  ) {
    this.game = simulationOf(rules);
    this.stops = [...watched, rules.maxRounds];
    this.players = rules.players;
    this.roundsPerSlice = Math.ceil(SLICE / rules.players);
    this.overheadPerStep = 8 * rules.players + (rules.game === 'ring' ? rules.properties >> 4 : 0);
    this.game.start(luck);
  }

  /** True once every game is recorded. */
  playSlice(): boolean {
    const { game, stops, recorder } = this;
    for (let work = 0; work < SLICE; work += this.overheadPerStep) {
      const stop = stops[this.stop];
      const { round } = game;
      game.playThrough(Math.min(stop, round + this.roundsPerSlice));
      work += (game.round - round) * this.players;
      if (game.endedBy === null && game.round < stop) continue;
      if (this.stop < stops.length - 1) {
        recorder.recordRound(this.stop++, game);
        continue;
      }
      recorder.recordEnd(game);
      if (--this.gamesLeft === 0) return true;
      this.stop = 0;
      this.luck.moveOn();
      game.start(this.luck);
    }
    return false;
  }
}

/** For each measure and the rounds, `rows` less `baseline`, game by game. */
function differences(rows: number[], baseline: number[], wanted: Wanted): Sample[] {
  const width = rowWidth(wanted);
  return [...wanted.measures, 'rounds'].map((_, column) => {
    const sampler = new Sampler('quantiles');
    for (let at = column; at < rows.length; at += width) sampler.add(rows[at] - baseline[at]);
    return sampler.sample();
  });
}
