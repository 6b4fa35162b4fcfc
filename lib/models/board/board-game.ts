import type { Dice } from '../../dice/dice.js';
import type { Luck } from '../../dice/seed.js';
import type { Sfc32 } from '../../dice/sfc32.js';
import type { Log } from './events.js';
import { advance, answer } from './machine.js';
import { type BoardEnding, type BoardState, type Choice, newBoardState, type Pending, wealthOf } from './state.js';

/** Whoever answers for a seat. With no answer yet, the game waits. */
export type Chooser = (state: BoardState, pending: Pending, chance: () => Sfc32) => Choice | undefined;

/** Drives the state machine with one chooser for each seat. */
export class BoardGame {
  state: BoardState;

  private readonly choosers: Chooser[];
  private readonly log: Log;
  private readonly wealthBySeat: Float64Array;
  private dice!: Dice;
  private chance!: () => Sfc32;

  constructor(choosers: Chooser[], maxRounds: number, log: Log = null) {
    this.choosers = choosers;
    this.log = log;
    this.state = newBoardState(choosers.length, maxRounds);
    this.wealthBySeat = new Float64Array(choosers.length);
  }

  get round(): number {
    return this.state.round;
  }

  get turns(): number {
    return this.state.turns;
  }

  get rolls(): number {
    return this.state.rolls;
  }

  get endedBy(): BoardEnding | null {
    return this.state.endedBy;
  }

  start(luck: Luck): void {
    let stream: Sfc32 | undefined;
    this.chance = () => (stream ??= luck.startChance());
    this.dice = luck.dice;
    this.state = newBoardState(this.choosers.length, this.state.maxRounds);
  }

  /** Plays to the end of round `last`, unless the game ends or waits for an answer first. */
  playThrough(last: number): void {
    const { state, dice, log } = this;
    for (;;) {
      advance(state, dice, last, log);
      if (state.pending === null) return;
      const choice = this.choosers[state.pending.seat](state, state.pending, this.chance);
      if (choice === undefined) return;
      answer(state, state.pending, choice, log);
    }
  }

  wealth(): Float64Array {
    return wealthOf(this.state, this.wealthBySeat);
  }
}
