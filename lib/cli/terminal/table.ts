import { luckOf } from '../../dice/seed.js';
import { InputError } from '../../input/input-error.js';
import type { ChoiceTypes, SeatedSpec } from '../../models/choices/declaration.js';
import type { ChoiceMatch, ChoiceModel } from '../../models/choices/model.js';
import type { PlayerResult } from '../../models/match.js';
import { bySeat } from '../../models/options.js';

/** A game at the terminal: all that a save holds. */
export interface Setup {
  model: ChoiceModel;
  spec: SeatedSpec;
  names: string[];
}

/** A game in progress. It replays its choices once, and from then on only moves forward. */
export class Table<T extends ChoiceTypes = ChoiceTypes> {
  readonly model: ChoiceModel;
  readonly names: string[];
  /** The strategy of each seat. */
  readonly seats: string[];

  private readonly rules: SeatedSpec;
  private readonly choices: T['answer'][] = [];
  private readonly events: ChoiceTypes['event'][] = [];
  private readonly match: ChoiceMatch<ChoiceTypes>;

  constructor({ model, spec: { choices = [], ...rules }, names }: Setup) {
    this.model = model;
    this.names = names;
    this.seats = bySeat(rules.strategies, rules.players);
    this.rules = rules;
    this.match = model.match(rules, this.events);
    this.match.game.start(luckOf(rules.seed));
    for (const choice of choices) {
      while (this.hasHumansIn && this.pending === null && this.state.endedBy === null) this.playRound();
      if (this.pending === null) {
        throw new InputError(
          'choices',
          `it has ${choices.length} answers, but the game asks for ${this.choices.length}.`,
        );
      }
      this.answer(choice);
    }
  }

  get state(): T['state'] {
    return this.match.game.state;
  }

  get pending(): T['pending'] | null {
    return this.match.waitingOn();
  }

  /** As a result has them. */
  get players(): PlayerResult[] {
    return this.match.players();
  }

  get hasHumans(): boolean {
    return this.seats.includes('human');
  }

  get hasHumansIn(): boolean {
    return this.seats.some((strategy, seat) => strategy === 'human' && !this.isOut(seat));
  }

  /** The game so far, as a save holds it. */
  get setup(): Setup {
    return { model: this.model, spec: { ...this.rules, choices: [...this.choices] }, names: this.names };
  }

  isOut(seat: number): boolean {
    return this.model.declared.isOut?.(this.state, seat) ?? false;
  }

  /** Plays the next round, up to its first question for a human, and returns what happened. */
  playRound(): ChoiceTypes['event'][] {
    return this.playThrough(this.state.round + 1);
  }

  /** Plays on to the next question or the end of the round, and returns what happened. */
  answer(choice: T['answer']): ChoiceTypes['event'][] {
    this.choices.push(choice);
    this.match.give(choice);
    return this.playThrough(this.state.round);
  }

  private playThrough(round: number): ChoiceTypes['event'][] {
    this.match.game.playThrough(round);
    return this.events.splice(0);
  }
}
