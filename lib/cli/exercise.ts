import { formatExercise } from '../game/exercise-text.js';
import { play } from '../game/play.js';
import { specFromText } from '../game/spec-text.js';
import { InputError } from '../input/input-error.js';
import { print } from './print.js';

/** `monopoly M N ROUNDS`: one ring game, printed as the C exercise prints it. */
export function exercise(args: string[]): void {
  if (args.length !== 3) {
    throw new InputError('arguments', `usage: monopoly M N ROUNDS takes three numbers, got ${args.length}.`);
  }
  const [players, properties, maxRounds] = args;
  print(formatExercise(play(specFromText({ players, properties, maxRounds }))));
}
