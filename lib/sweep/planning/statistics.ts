import { InputError } from '../../input/input-error.js';
import { asRecord, badValue } from '../../input/validate.js';
import { fileOf } from '../../loading/loaded.js';
import type { Ending } from '../../models/endings.js';
import type { Traits } from '../../models/match.js';
import type { BasicRules } from '../../models/model.js';
import { checkOwnName } from '../../models/own/names.js';
import type { Rules } from '../result.js';
import type { OwnCode } from './own-code.js';
import type { PlannedCell, Request } from './request.js';

/** One game of a sweep, as a statistic of your own sees it. */
export interface PlayedGame<GameRules = Rules> {
  /** By seat, at the end. */
  wealth: number[];
  /** By seat, after one of the sweep's `atRounds`, or at the end if the game was over by then. */
  wealthAt(round: number): number[];
  rounds: number;
  endedBy: Ending;
  spec: GameRules;
  seed: string;
}

/** All that a sweep gives a statistic. */
export interface ObservedGame<GameRules = Rules> extends PlayedGame<GameRules> {
  /** What your model's `traits` gave. It is empty for any other game. */
  traits: Traits;
}

/** One game after one round, as a round statistic sees it. */
export interface PlayedRound<GameRules = Rules> {
  /** By seat. */
  wealth: number[];
  /** One of the sweep's `atRounds`, or the round in which the game ended. */
  round: number;
  spec: GameRules;
}

/** A number for one game, or null to skip the game. */
export type Statistic<GameRules = BasicRules> = (game: PlayedGame<GameRules>) => number | null;

/** A number for one game as it stands after a round, or null to skip the game there. */
export type RoundStatistic<GameRules = BasicRules> = (game: PlayedRound<GameRules>) => number | null;

/** The user's statistics of both kinds, by name. */
export interface OwnStatistics {
  byGame: Record<string, (game: ObservedGame<BasicRules>) => number | null>;
  byRound: Record<string, RoundStatistic>;
}

export function checkStatistics(spec: Record<string, unknown>, cells: PlannedCell[]): OwnStatistics {
  const [byGame, byRound] = ['statistics', 'roundStatistics'].map((key) => checkKind(key, spec[key], cells));
  const twice = Object.keys(byRound).find((name) => name in byGame);
  if (twice === undefined) return { byGame, byRound } as OwnStatistics;
  throw new InputError('roundStatistics', `"${twice}" is in both statistics and roundStatistics. Rename one of them.`);
}

function checkKind(key: string, input: unknown, cells: PlannedCell[]): Record<string, unknown> {
  const statistics = { ...asRecord(input, key) };
  for (const [name, statistic] of Object.entries(statistics)) {
    checkOwnName('statistic', name, key);
    if (typeof statistic !== 'function') throw badValue(`${key}.${name}`, 'a function of one game', statistic);
    if (cells.some(({ rules }) => Object.hasOwn(rules, name))) {
      throw new InputError(key, `Your statistic cannot be named "${name}", which is an option of the game.`);
    }
  }
  return statistics;
}

/** Each file is bundled apart, so a variable that a model sets is not the one that a statistic reads. */
export function warnOfSharedVariables({ byGame, byRound }: OwnStatistics, code: OwnCode): void {
  const withVariables = (values: object[]): string[] => values.flatMap((value) => fileOf(value)?.withVariables ?? []);
  const played = withVariables([...code.values()]);
  const shared = withVariables(Object.values({ ...byGame, ...byRound })).find((path) => played.includes(path));
  if (shared === undefined) return;
  // Only Node looks for such variables, so a browser never gets here.
  process.emitWarning(
    `Your statistics and your model or strategy each have their own copy of ${shared}, so a statistic cannot see what a game stores in its variables. To show a model's state to a statistic, give the model traits.`,
  );
}

export function namesOf({ byGame, byRound }: OwnStatistics): Pick<Request, 'statistics' | 'roundStatistics'> {
  const roundStatistics = Object.keys(byRound);
  return {
    statistics: [...Object.keys(byGame), ...roundStatistics],
    ...(roundStatistics.length > 0 && { roundStatistics }),
  };
}
