import { type StreamLuck, Streams, streamSeed } from '../../dice/seed.js';
import { callOwnCode, inRound, type OwnCall } from '../../models/failure.js';
import type { Pausable, Report, Standings } from '../../models/kernel.js';
import type { Simulation } from '../../models/match.js';
import type { SeatedGame } from '../planning/own-code.js';
import { rotatedRules } from './rotation.js';

interface PlainRun {
  seed: string;
  firstGame: number;
  games: number;
  /** The rounds after which to report, ascending. */
  stops: number[];
  rotateSeats: boolean;
  readsTraits?: boolean;
}

/** About how many turns pass between pauses. They are few, since a user's model may be slow. */
const SLICE = 2 ** 12;

/** Plays any model's own game, and reports one game at a time. */
export function* plainGames(game: SeatedGame, run: PlainRun, report: Report): Pausable<void> {
  const loop = new GameLoop(game, run, report);
  while (!loop.playSlice()) yield;
}

/** It keeps its place in fields, since V8 runs a plain method faster than a generator. */
class GameLoop {
  private readonly luck: StreamLuck;
  private readonly roundsPerSlice: number;
  private readonly startWork: number;
  private readonly standings: Standings & { rounds: number[]; endings: number[]; endingNames: string[] };
  private simulation: Simulation | undefined;
  private index: number;
  private isStarted = false;
  private stop = 0;

  constructor(
    private readonly game: SeatedGame,
    private readonly run: PlainRun,
    private readonly report: Report,
  ) {
    this.index = run.firstGame;
    this.luck = new Streams(run.seed).luck(run.firstGame);
    this.roundsPerSlice = Math.ceil(SLICE / game.rules.players);
    this.startWork = game.model.cost(game.rules).start / 8;
    this.standings = { count: 1, turns: 0, rounds: [0], endings: [-1], endingNames: [''], wealth: new Float64Array() };
  }

  /** True once every game is reported. */
  playSlice(): boolean {
    const { stops, firstGame, games } = this.run;
    const { players } = this.game.rules;
    for (let work = 0; work < SLICE; work += 8 * players) {
      const before = this.isStarted ? (this.simulation as Simulation).round : 0;
      const simulation = this.playOn(Math.min(stops[this.stop], before + this.roundsPerSlice));
      work += (simulation.round - before) * players;
      if (simulation.endedBy === null && simulation.round < stops[this.stop]) continue;
      this.report(this.stop, this.standingsOf(simulation));
      if (++this.stop < stops.length) continue;
      if (++this.index === firstGame + games) return true;
      this.stop = 0;
      this.isStarted = false;
      this.luck.moveOn();
      work += this.startWork;
    }
    return false;
  }

  private playOn(last: number): Simulation {
    const { model, rules, runsOwnCode } = this.game;
    if (!this.isStarted && this.run.rotateSeats)
      this.simulation = model.simulation(rotatedRules(model, rules, this.index));
    this.simulation ??= model.simulation(rules);
    const { simulation } = this;
    if (runsOwnCode) callOwnCode(this.callIn(simulation), () => this.advance(simulation, last));
    else this.advance(simulation, last);
    return simulation;
  }

  private advance(simulation: Simulation, last: number): void {
    if (!this.isStarted) simulation.start(this.luck);
    this.isStarted = true;
    simulation.playThrough(last, SLICE);
  }

  private callIn(simulation: Simulation): OwnCall {
    const { game, run, index } = this;
    return {
      game: game.model.name,
      seed: () => streamSeed(run.seed, index),
      where: () =>
        inRound(simulation.round) +
        (run.rotateSeats ? `, with players moved up ${index % game.rules.players} seats` : ''),
    };
  }

  private standingsOf(simulation: Simulation): Standings {
    const { standings } = this;
    standings.turns = simulation.turns;
    standings.rounds[0] = simulation.round;
    standings.endings[0] = simulation.endedBy === null ? -1 : 0;
    standings.endingNames[0] = simulation.endedBy ?? '';
    if (simulation.winners && simulation.endedBy !== null) standings.winners = [simulation.winners()];
    if (
      simulation.traits &&
      simulation.endedBy !== null &&
      this.run.readsTraits &&
      this.stop === this.run.stops.length - 1
    ) {
      standings.traits = [callOwnCode(this.callIn(simulation), simulation.traits)];
    }
    standings.wealth = simulation.wealth();
    return standings;
  }
}
