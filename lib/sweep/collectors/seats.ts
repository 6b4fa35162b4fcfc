import { withCommas } from '../../input/text.js';
import { badValue, flagField } from '../../input/validate.js';
import { bySeat } from '../../models/options.js';
import { shareOf } from '../../statistics/intervals.js';
import { estimateOf, type Sample, Sampler } from '../../statistics/sample.js';
import type { Subject } from '../planning/request.js';
import type { Measured } from '../playing/measurer.js';
import { seatOf } from '../playing/rotation.js';
import type { Collector } from './collector.js';
import type { Rows } from './rows.js';
import { namedSamples, samplersFor } from './samples.js';

const MAX_SEATS = 10_000;
const FIGURES = ['winShare', 'outrightWinShare', 'wealthShare'] as const;

/** Reads one game after another into a figure of each kind for each player. */
class SeatFigures {
  readonly winShare: Float64Array;
  readonly outrightWinShare: Float64Array;
  readonly wealthShare: Float64Array;

  constructor(
    private readonly players: number,
    private readonly rotateSeats: boolean,
    private game: number,
  ) {
    [this.winShare, this.outrightWinShare, this.wealthShare] = FIGURES.map(() => new Float64Array(players));
  }

  /** `index` is the game's place in `games`. */
  readNext(games: Measured | Rows, index: number): void {
    const { wealth = [], measures } = games;
    const named = games.winners?.[index];
    const { players } = this;
    const first = index * players;
    let total = 0;
    let greatest = wealth[first];
    let winners = 0;
    for (let at = first; at < first + players; at++) {
      total += wealth[at];
      if (wealth[at] > greatest) {
        greatest = wealth[at];
        winners = 0;
      }
      if (wealth[at] === greatest) winners++;
    }
    if (named) winners = named.length;
    // Shares of wealth are undefined wherever the Gini is.
    if (!Number.isFinite(measures.gini[index])) total = Number.NaN;
    for (let player = 0; player < players; player++) {
      const seat = this.rotateSeats ? seatOf(player, this.game, players) : player;
      const won = named ? named.includes(seat) : wealth[first + seat] === greatest;
      this.winShare[player] = won ? 1 / winners : 0;
      this.outrightWinShare[player] = won && winners === 1 ? 1 : 0;
      this.wealthShare[player] = wealth[first + seat] / total;
    }
    this.game++;
  }
}

export const seats: Collector<{ wins: number; outrightWins: number; wealthShare: Sample }[]> = {
  name: 'seats',
  asks: { bySeat: { schema: flagField(), help: 'add win share and wealth share by seat' } },
  check({ bySeat }, cells) {
    const crowd = cells.find(({ rules }) => bySeat && rules.players > MAX_SEATS);
    if (crowd) throw badValue('players', `at most ${withCommas(MAX_SEATS)} with bySeat`, crowd.rules.players);
  },
  isWanted: ({ request }) => request.bySeat,
  watch({ rules: { players }, request }, firstGame) {
    const figures = new SeatFigures(players, request.rotateSeats, firstGame);
    const sums = Array.from({ length: players }, () => ({ wins: 0, outrightWins: 0, shares: new Sampler('mean') }));
    return {
      readsWealth: true,
      atEnd(games) {
        for (let game = 0; game < games.count; game++) {
          figures.readNext(games, game);
          for (let player = 0; player < players; player++) {
            sums[player].wins += figures.winShare[player];
            sums[player].outrightWins += figures.outrightWinShare[player];
            sums[player].shares.add(figures.wealthShare[player]);
          }
        }
      },
      tally: () => sums.map(({ shares, ...counts }) => ({ ...counts, wealthShare: shares.sample() })),
    };
  },
  report(sums, cell, { rules, request }) {
    const strategies = request.rotateSeats && rules.strategies ? bySeat(rules.strategies, rules.players) : null;
    cell.seats = sums.map(({ wins, outrightWins, wealthShare }, seat) => ({
      seat,
      ...(strategies && { strategy: String(strategies[seat]) }),
      winShare: shareOf(wins, cell.games),
      outrightWinShare: shareOf(outrightWins, cell.games),
      wealthShare: estimateOf(wealthShare),
    }));
  },
  size: ({ rules }) => ({ estimates: 2 * rules.players }),
  tables: { seats: ({ seats = [] }) => seats },
};

function pairedSeats({ rules, baseline }: Subject): number {
  return Math.min(rules.players, baseline?.players ?? 0);
}

export const seatDifferences: Collector<Record<string, Sample>[]> = {
  name: 'seatDifferences',
  isWanted: (subject) => pairedSeats(subject) > 0 && subject.request.bySeat,
  pair(chunk, rows, baselineRows) {
    const { rules, baseline = rules, request, firstGame, games } = chunk;
    const [mine, theirs] = [rules, baseline].map(
      ({ players }) => new SeatFigures(players, request.rotateSeats, firstGame),
    );
    const samplers = Array.from({ length: pairedSeats(chunk) }, () => samplersFor(FIGURES, 'mean'));
    for (let game = 0; game < games; game++) {
      mine.readNext(rows, game);
      theirs.readNext(baselineRows, game);
      FIGURES.forEach((figure, column) => {
        const [after, before] = [mine[figure], theirs[figure]];
        for (let seat = 0; seat < samplers.length; seat++) samplers[seat][column].add(after[seat] - before[seat]);
      });
    }
    return samplers.map((ofSeat) => namedSamples(FIGURES, ofSeat));
  },
  report(samples, { seats = [] }) {
    for (const [seat, byFigure] of samples.entries()) {
      const estimates = FIGURES.map((figure) => [figure, estimateOf(byFigure[figure])]);
      seats[seat].difference = Object.fromEntries(estimates);
    }
  },
  size: (subject) => ({ estimates: 3 * pairedSeats(subject) }),
};
