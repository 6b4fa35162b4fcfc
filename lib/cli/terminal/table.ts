import { luckOf } from '../../dice/seed.js';
import { InputError } from '../../input/input-error.js';
import { bySeat } from '../../models/options.js';
import type { Setup } from './setup.js';
import type { TerminalGame, TerminalTypes } from './terminal-game.js';

/** A game in progress. It replays its choices once, and from then on only moves forward. */
export class Table<T extends TerminalTypes = TerminalTypes> {
  readonly game: TerminalGame<T>;
  readonly names: string[];
  /** The strategy of each seat. */
  readonly seats: string[];

  private readonly rules: T['spec'];
  private readonly choices: T['choice'][] = [];
  private readonly events: T['event'][] = [];
  private readonly match: ReturnType<TerminalGame<T>['match']>;

  constructor({ game, spec: { choices = [], ...rules }, names }: Setup) {
    this.game = game as TerminalGame<T>;
    this.names = names;
    this.seats = bySeat(rules.strategies, rules.players);
    this.rules = rules;
    this.match = this.game.match(rules, this.events);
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

  get hasHumans(): boolean {
    return this.seats.includes('human');
  }

  get hasHumansIn(): boolean {
    return this.seats.some((strategy, seat) => strategy === 'human' && !this.game.isOut?.(this.state, seat));
  }

  /** The game so far, as a save holds it. */
  get setup(): Setup {
    return { game: this.game, spec: { ...this.rules, choices: [...this.choices] }, names: this.names };
  }

  /** Plays the next round, up to its first question for a human, and returns what happened. */
  playRound(): T['event'][] {
    return this.playThrough(this.state.round + 1);
  }

  /** Plays on to the next question or the end of the round, and returns what happened. */
  answer(choice: T['choice']): T['event'][] {
    this.choices.push(choice);
    this.match.give(choice);
    return this.playThrough(this.state.round);
  }

  private playThrough(round: number): T['event'][] {
    this.match.game.playThrough(round);
    return this.events.splice(0);
  }
}
