import type { Luck } from '../../dice/seed.js';
import type { Sfc32 } from '../../dice/sfc32.js';
import type { Simulation } from '../match.js';
import type { RulesOf } from '../model.js';
import type { ChoiceGame, ChoiceTypes } from './declaration.js';

/** Whoever answers for a seat, and always legally. With no answer yet, the game waits. */
export type Chooser<T extends ChoiceTypes> = (state: T['state'], chance: () => Sfc32) => T['answer'] | undefined;

/** Plays any game with choices, with one chooser for each seat. */
export class Driver<T extends ChoiceTypes = ChoiceTypes> implements Simulation {
  state!: T['state'];
  readonly winners?: () => number[];

  private readonly wealthBySeat: Float64Array;
  private chance!: () => Sfc32;

  constructor(
    private readonly game: ChoiceGame<T>,
    private readonly rules: RulesOf<T>,
    private readonly choosers: Chooser<T>[],
    private readonly log: T['event'][] | null = null,
  ) {
    this.wealthBySeat = new Float64Array(choosers.length);
    const { winners } = game;
    this.winners = winners && (() => winners(this.state, this.wealth()));
  }

  get round(): number {
    return this.state.round;
  }

  get turns(): number {
    return this.state.turns;
  }

  get rolls(): number {
    return this.state.rolls ?? this.state.turns;
  }

  get endedBy(): string | null {
    return this.state.endedBy;
  }

  start(luck: Luck): void {
    let stream: Sfc32 | undefined;
    this.chance = () => (stream ??= luck.startChance());
    this.state = this.game.open(this.rules, luck);
  }

  /** Plays to the end of round `last`, unless the game ends or waits for an answer first. */
  playThrough(last: number): void {
    const { state, choosers, chance, log } = this;
    const { advance, asked, act } = this.game;
    for (;;) {
      advance(state, last, log);
      const seat = asked(state);
      if (seat === null) return;
      const answer = choosers[seat](state, chance);
      if (answer === undefined) return;
      act(state, answer, log);
    }
  }

  wealth(): Float64Array {
    this.game.wealth(this.state, this.wealthBySeat);
    return this.wealthBySeat;
  }
}
