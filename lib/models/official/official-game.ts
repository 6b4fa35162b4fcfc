import type { Luck } from '../../dice/seed.js';
import type { Sfc32 } from '../../dice/sfc32.js';
import type { OfficialAction } from './actions.js';
import { eager, patient } from './bots/savers.js';
import type { Log } from './events.js';
import { act, advance } from './machine/machine.js';
import { openingState } from './machine/opening.js';
import { Throws } from './pieces/throws.js';
import type { OfficialRules } from './rules.js';
import { type OfficialEnding, type OfficialState, wealthOf } from './state.js';

/** Whoever answers for a seat, and always legally. With no answer yet, the game waits. */
export type Chooser = (state: OfficialState, chance: () => Sfc32) => OfficialAction | undefined;

/** Drives the state machine with one chooser for each seat. */
export class OfficialGame {
  state!: OfficialState;
  throws!: Throws;

  private readonly wealthBySeat: Float64Array;
  private readonly savers: number;
  private chance!: () => Sfc32;

  constructor(
    private readonly rules: OfficialRules,
    private readonly choosers: Chooser[],
    private readonly log: Log = null,
  ) {
    this.wealthBySeat = new Float64Array(rules.players);
    this.savers = choosers.reduce(
      (set, chooser, seat) => (chooser === eager || chooser === patient ? set | (1 << seat) : set),
      0,
    );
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

  get endedBy(): OfficialEnding | null {
    return this.state.endedBy;
  }

  start(luck: Luck): void {
    let stream: Sfc32 | undefined;
    this.chance = () => (stream ??= luck.startChance());
    this.throws = new Throws(luck, this.rules.players, this.rules.rolls ?? []);
    this.state = openingState(this.rules, this.throws);
  }

  /** Plays to the end of round `last`, unless the game ends or waits for an answer first. */
  playThrough(last: number): void {
    const { state, throws, choosers, chance, savers, log } = this;
    for (;;) {
      advance(state, throws, last, savers, log);
      if (state.question === null) return;
      const action = choosers[state.asked](state, chance);
      if (action === undefined) return;
      act(state, action, log);
    }
  }

  /** Once the game has ended. A bankrupt player never wins, even against one who owns nothing. */
  winners(): number[] {
    const active = this.state.players.filter((player) => player.active).map(({ seat }) => seat);
    if (this.endedBy === 'everyone-doubled') return active;
    const wealth = this.wealth();
    const greatest = Math.max(...wealth);
    return active.filter((seat) => wealth[seat] === greatest);
  }

  wealth(): Float64Array {
    for (const player of this.state.players) this.wealthBySeat[player.seat] = wealthOf(this.state, player);
    return this.wealthBySeat;
  }
}
