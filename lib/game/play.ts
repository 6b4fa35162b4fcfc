import { luckOf } from '../dice/seed.js';
import { measure } from '../inequality/measure.js';
import { InputError } from '../input/input-error.js';
import { withCommas } from '../input/text.js';
import { flagField, validate } from '../input/validate.js';
import { callOwnCode, inRound } from '../models/failure.js';
import { BUILT_IN, modelFor } from '../models/lookup.js';
import type { Simulation } from '../models/match.js';
import type { Model } from '../models/model.js';
import type { AnyResult, ResultFor } from './result.js';
import { type CheckedSpec, parseSpec } from './schema.js';
import type { Game, InputFor } from './spec.js';

export interface PlayOptions {
  /** Adds wealth by seat after every round. */
  history?: boolean;
  /** Adds every move and payment. */
  events?: boolean;
}

/** How far one game may go. */
export interface Limits {
  rolls: number;
  historyValues: number;
  events: number;
}

/** A game was valid, but outgrew a limit. Its `field` is `maxRounds`, `history` or `events`. */
export class LimitError extends InputError {
  override readonly name: string = 'LimitError';
}

export const PLAY_OPTION_FIELDS = { history: flagField(), events: flagField() };

/** Low enough that a result fits in Node's default heap, and its JSON in one string. */
const MEMORY_LIMITS: Limits = { rolls: Number.POSITIVE_INFINITY, historyValues: 10_000_000, events: 2_000_000 };

/**
 * Plays one game. The same spec always gives the same result.
 *
 * @example play({ players: 15, properties: 100 }).measures.maxOverMean // 2.8
 * @example play({ game: 'board', strategies: ['buyer', 'cautious'], seed: 'demo' }, { history: true })
 */
export function play<Choice extends Game = string>(spec?: InputFor<Choice>, options?: PlayOptions): ResultFor<Choice>;
export function play(input: unknown = {}, options: PlayOptions = {}): AnyResult {
  const spec = parseSpec(input);
  const model = modelFor((input as { game?: unknown }).game);
  return playWithin(MEMORY_LIMITS, model, spec, validate(PLAY_OPTION_FIELDS, options, "play's options"));
}

/** `watch` sees the game at its start, and after each round. */
export function playWithin(
  limits: Limits,
  model: Model,
  spec: CheckedSpec,
  options: PlayOptions,
  watch?: (game: Simulation) => void,
): AnyResult {
  const events = options.events ? [] : null;
  const match = model.match(spec, events);
  const { game } = match;
  const runsUsersCode =
    !BUILT_IN.includes(model) || [spec.strategies].flat().some((seat) => typeof seat === 'function');
  const call = { game: model.name, seed: () => spec.seed, where: () => inRound(game.round) };
  const history: number[][] | null = options.history ? [] : null;

  const outgrown = (field: string, what: string): LimitError =>
    new LimitError(field, `${what} in round ${withCommas(game.round)}. Lower maxRounds or players.`);
  // A limit is returned and not thrown, since it is no failure of the user's code.
  const playAll = (): LimitError | undefined => {
    game.start(luckOf(spec.seed));
    watch?.(game);
    history?.push(Array.from(game.wealth()));
    while (game.endedBy === null) {
      if (game.rolls > limits.rolls) {
        return outgrown(
          'maxRounds',
          `The game was still running when its budget of ${withCommas(limits.rolls)} rolls ran out`,
        );
      }
      game.playThrough(game.round + 1);
      if (match.waitingOn() !== null) break;
      watch?.(game);
      if (history !== null && history.push(Array.from(game.wealth())) * spec.players > limits.historyValues) {
        return outgrown('history', `history passed its limit of ${withCommas(limits.historyValues)} values`);
      }
      if (events !== null && events.length > limits.events) {
        return outgrown('events', `events passed its limit of ${withCommas(limits.events)}`);
      }
    }
    return undefined;
  };
  const limit = runsUsersCode ? callOwnCode(call, playAll) : playAll();
  if (limit) throw limit;

  const { spec: replay, players, winners, ...extras } = match.outcome();
  const traits = game.traits && callOwnCode(call, game.traits);
  const pending = match.waitingOn();
  const { lorenz, ...measures } = measure(game.wealth());
  const greatest = game.wealth().reduce((most, wealth) => Math.max(most, wealth));
  return {
    formatVersion: 1,
    spec: replay,
    rounds: game.round,
    endedBy: game.endedBy,
    ...(pending && { pending }),
    players,
    ...extras,
    ...(traits && { traits }),
    winners: pending ? [] : (winners ?? players.filter(({ wealth }) => wealth === greatest).map(({ id }) => id)),
    measures,
    lorenz,
    ...(history && { history }),
    ...(events && { events }),
  };
}
