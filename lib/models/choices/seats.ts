import * as v from 'valibot';
import { InputError } from '../../input/input-error.js';
import { describe, oneOf } from '../../input/validate.js';
import { notAsync } from '../failure.js';
import { bySeat } from '../options.js';
import type { Answers } from './answers.js';
import type { ChoiceGame, ChoiceTypes, SeatedSpec } from './declaration.js';
import type { Chooser } from './driver.js';

type Strategy = (view: object, choices: readonly unknown[]) => unknown;

/** Who answers for each seat: a bot, a user's function or a human. A sweep has no humans, and keeps no `answers`. */
export function choosersFor<T extends ChoiceTypes>(
  game: ChoiceGame<T>,
  { strategies, players }: Pick<SeatedSpec, 'strategies' | 'players'>,
  answers?: Answers<T['answer']>,
): Chooser<T>[] {
  return bySeat<string | Strategy>(strategies, players).map((seat): Chooser<T> => {
    if (typeof seat === 'function') {
      return answers ? (state) => answers.keep(consult(game, state, seat)) : (state) => consult(game, state, seat);
    }
    if (seat !== 'human') return game.bots[seat].play;
    return (state) => answers?.next((answer, source) => legal(game, state, answer, 'choices', source));
  });
}

function consult<T extends ChoiceTypes>(game: ChoiceGame<T>, state: T['state'], strategy: Strategy): T['answer'] {
  const { standIns = {}, answers } = game;
  const pending = game.pending(state);
  const view: { pending?: object } = game.view(state);
  view.pending ??= pending;
  const given = notAsync(strategy(view, pending.choices), 'strategies');
  if (typeof given === 'string' && Object.hasOwn(standIns, given)) return standIns[given](state);
  if (!('schema' in answers)) return legal(game, state, given, 'strategies', "A strategy's answer");
  const { success, output } = v.safeParse(answers.schema, given);
  if (success) return legal(game, state, output, 'strategies', "A strategy's answer");
  const bots = Object.keys(standIns);
  const allowed = bots.length > 0 ? `${answers.one}, or ${oneOf(bots)}` : answers.one;
  throw refusal(game, state, 'strategies', `A strategy must return ${allowed}, got ${quoted(given)}`);
}

function legal<T extends ChoiceTypes>(
  game: ChoiceGame<T>,
  state: T['state'],
  answer: T['answer'],
  field: string,
  source: string,
): T['answer'] {
  if (game.whyIllegal) {
    const reason = game.whyIllegal(state, answer);
    if (reason === null) return answer;
    throw refusal(game, state, field, `${source}, ${quoted(answer)}, is not legal, because ${reason}`);
  }
  const { choices } = game.pending(state);
  if (choices.includes(answer)) return answer;
  throw refusal(game, state, field, `${source} must be ${oneOf(choices.map(String))}, got ${describe(answer)}`);
}

function refusal<T extends ChoiceTypes>(game: ChoiceGame<T>, state: T['state'], field: string, fault: string): Error {
  const { seat, question } = game.pending(state);
  return new InputError(field, `${fault}: seat ${seat} is asked the '${question}' question in round ${state.round}.`);
}

function quoted(answer: unknown, depth = 0): string {
  if (Object.getPrototypeOf(answer ?? 0) !== Object.prototype || depth > 1) return describe(answer);
  const entries = Object.entries(answer as object).slice(0, 4);
  return `{ ${entries.map(([key, value]) => `${describe(key)}: ${quoted(value, depth + 1)}`).join(', ')} }`;
}
