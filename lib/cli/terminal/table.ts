import { luckOf } from '../../dice/seed.js';
import { InputError } from '../../input/input-error.js';
import type { BoardEvent } from '../../models/board/events.js';
import { type BoardMatch, boardMatch } from '../../models/board/match.js';
import type { BoardSpec } from '../../models/board/spec.js';
import type { BoardState, Choice } from '../../models/board/state.js';
import { bySeat } from '../../models/options.js';
import type { Setup } from './setup.js';

/** A game in progress. It replays its choices once, and from then on only moves forward. */
export class Table {
  readonly names: string[];

  private readonly rules: BoardSpec;
  private readonly choices: Choice[] = [];
  private readonly events: BoardEvent[] = [];
  private readonly match: BoardMatch;

  constructor({ spec: { choices = [], ...rules }, names }: Setup) {
    this.names = names;
    this.rules = rules;
    this.match = boardMatch(rules, this.events);
    this.match.game.start(luckOf(rules.seed));
    for (const choice of choices) {
      while (this.hasHumans && this.state.pending === null && this.state.endedBy === null) this.playRound();
      if (this.state.pending === null) {
        throw new InputError(
          'choices',
          `it has ${choices.length} answers, but the game asks for ${this.choices.length}.`,
        );
      }
      this.answer(choice);
    }
  }

  get state(): BoardState {
    return this.match.game.state;
  }

  get hasHumans(): boolean {
    return bySeat(this.rules.strategies, this.rules.players).includes('human');
  }

  /** The game so far, as a save holds it. */
  get setup(): Setup {
    return { spec: { ...this.rules, choices: [...this.choices] }, names: this.names };
  }

  /** Plays the next round, up to its first question for a human, and returns what happened. */
  playRound(): BoardEvent[] {
    return this.playThrough(this.state.round + 1);
  }

  /** Plays on to the next question or the end of the round, and returns what happened. */
  answer(choice: Choice): BoardEvent[] {
    this.choices.push(choice);
    this.match.give(choice);
    return this.playThrough(this.state.round);
  }

  private playThrough(round: number): BoardEvent[] {
    this.match.game.playThrough(round);
    return this.events.splice(0);
  }
}
