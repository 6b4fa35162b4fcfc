import { InputError } from '../../input/input-error.js';
import { bySeat } from '../options.js';

interface Seating<Choice> {
  players: number;
  strategies: unknown;
  choices?: readonly Choice[];
}

/**
 * The answers in one game that no bot gave. A function cannot be written into JSON, so its seat is recorded as a
 * human's, with its answers among `choices`.
 */
export class Answers<Choice> {
  private readonly given: Choice[];
  private readonly kept: Choice[] = [];
  private used = 0;

  constructor(private readonly spec: Seating<Choice>) {
    this.given = [...(spec.choices ?? [])];
  }

  /** Adds a human's answer. It is checked and used when the game plays on. */
  readonly give = (choice: Choice): void => void this.given.push(choice);

  /** The next of the humans' answers, if there is one. `check` throws if it is not legal. */
  next(check: (choice: Choice, source: string) => Choice): Choice | undefined {
    if (this.used === this.given.length) return undefined;
    return this.keep(check(this.given[this.used], `choices[${this.used++}]`));
  }

  keep(choice: Choice): Choice {
    this.kept.push(choice);
    return choice;
  }

  /** The spec that plays the same game again, once play has stopped. */
  replay<Spec>(): Spec {
    const { given, used, kept } = this;
    if (used < given.length) {
      throw new InputError('choices', `choices has ${given.length} answers, but the game asked humans for ${used}.`);
    }
    const { choices, ...spec } = this.spec;
    const nameOf = (strategy: unknown): unknown => (typeof strategy === 'function' ? 'human' : strategy);
    spec.strategies = Array.isArray(spec.strategies) ? spec.strategies.map(nameOf) : nameOf(spec.strategies);
    return (bySeat(spec.strategies, spec.players).includes('human') ? { ...spec, choices: kept } : spec) as Spec;
  }
}
