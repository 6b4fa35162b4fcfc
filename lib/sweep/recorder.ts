import type { Ending } from '../models/endings.js';
import type { Simulation } from '../models/match.js';
import { type Sample, Sampler } from '../statistics/sample.js';
import { Gauge } from './gauge.js';
import type { Rules } from './rules.js';
import { ENDINGS, type Tally } from './tally.js';
import { type Wanted, watchedRounds } from './wanted.js';

/** For each game in turn: the wanted measures (NaN or null when undefined), its rounds, and its ending's index. */
export type Rows = (number | null)[];

export function rowWidth({ measures }: Wanted): number {
  return measures.length + 2;
}

/** Watches the games of one chunk, and tallies what is wanted. */
export class Recorder {
  readonly rows: Rows | null;

  private games = 0;
  private turns = 0;
  /** The turn of this game at which the gauge was last read. A game that has ended needs no second reading. */
  private readAt = -1;
  private readonly gauge: Gauge;
  private readonly endings = ENDINGS.map(() => 0);
  private readonly measures: Sampler[];
  private readonly length = new Sampler('quantiles');
  private readonly lorenz: Sampler[];
  private readonly seats: { wins: number; outrightWins: number; wealthShare: Sampler }[];
  private readonly rounds: { running: number; whileRunning: Sampler[]; carriedForward: Sampler[]; lorenz: Sampler[] }[];

  constructor(rules: Rules, wanted: Wanted, keepRows: boolean) {
    this.rows = keepRows ? [] : null;
    this.gauge = new Gauge(wanted, rules);
    const { measures, lorenz } = this.gauge;
    this.measures = samplersFor(measures, 'quantiles');
    this.lorenz = samplersFor(lorenz, 'quantiles');
    this.seats = Array.from({ length: wanted.bySeat ? rules.players : 0 }, () => ({
      wins: 0,
      outrightWins: 0,
      wealthShare: new Sampler('mean'),
    }));
    this.rounds = watchedRounds(wanted, rules).map(() => ({
      running: 0,
      whileRunning: samplersFor(measures, 'quantiles'),
      carriedForward: samplersFor(measures, 'quantiles'),
      lorenz: samplersFor(lorenz, 'mean'),
    }));
  }

  /** `game` has been played through the watched round with this index. */
  recordRound(index: number, game: Simulation): void {
    const round = this.rounds[index];
    this.read(game);
    addEach(round.carriedForward, this.gauge.measures);
    addEach(round.lorenz, this.gauge.lorenz);
    if (game.endedBy !== null && game.endedBy !== 'round-limit') return;
    round.running++;
    addEach(round.whileRunning, this.gauge.measures);
  }

  recordEnd(game: Simulation): void {
    const ending = ENDINGS.indexOf(game.endedBy as Ending);
    this.read(game);
    this.readAt = -1;
    this.games++;
    this.turns += game.turns;
    this.endings[ending]++;
    this.length.add(game.round);
    addEach(this.measures, this.gauge.measures);
    addEach(this.lorenz, this.gauge.lorenz);
    if (this.seats.length > 0) this.recordSeats(game.wealth());
    this.rows?.push(...this.gauge.measures, game.round, ending);
  }

  tally(): Tally {
    return {
      games: this.games,
      turns: this.turns,
      endings: this.endings,
      stats: samplesOf([...this.measures, this.length]),
      differences: [],
      seats: this.seats.map((seat) => ({ ...seat, wealthShare: seat.wealthShare.sample() })),
      lorenz: samplesOf(this.lorenz),
      rounds: this.rounds.map(({ running, whileRunning, carriedForward, lorenz }) => ({
        running,
        whileRunning: samplesOf(whileRunning),
        carriedForward: samplesOf(carriedForward),
        lorenz: samplesOf(lorenz),
      })),
    };
  }

  private read(game: Simulation): void {
    if (this.readAt !== game.turns) this.gauge.read(game.wealth());
    this.readAt = game.turns;
  }

  private recordSeats(wealth: Float64Array): void {
    let total = 0;
    let greatest = wealth[0];
    let winners = 0;
    for (let seat = 0; seat < wealth.length; seat++) {
      total += wealth[seat];
      if (wealth[seat] > greatest) {
        greatest = wealth[seat];
        winners = 0;
      }
      if (wealth[seat] === greatest) winners++;
    }
    for (let index = 0; index < wealth.length; index++) {
      const seat = this.seats[index];
      if (total > 0) seat.wealthShare.add(wealth[index] / total);
      if (wealth[index] !== greatest) continue;
      seat.wins += 1 / winners;
      if (winners === 1) seat.outrightWins++;
    }
  }
}

function samplersFor(values: Float64Array, kind: 'mean' | 'quantiles'): Sampler[] {
  return Array.from(values, () => new Sampler(kind));
}

function addEach(samplers: Sampler[], values: Float64Array): void {
  for (let i = 0; i < samplers.length; i++) samplers[i].add(values[i]);
}

function samplesOf(samplers: Sampler[]): Sample[] {
  return samplers.map((sampler) => sampler.sample());
}
