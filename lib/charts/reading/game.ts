import type { AnyResult } from '../../game/result.js';
import { InputError } from '../../input/input-error.js';
import { counted } from '../../input/text.js';
import { badValue } from '../../input/validate.js';
import { endingWords, gameWords } from '../../models/lookup.js';
import { formatExact } from '../wording/format.js';
import { isRecord } from './numbers.js';

export function isGame(data: unknown): data is AnyResult {
  return isRecord(data) && Array.isArray(data.players) && isRecord(data.spec) && isRecord(data.measures);
}

export function checkGame(game: AnyResult): void {
  if (!isGame(game)) throw badValue('game', 'the result of play()', game);
}

export function historyOf(game: AnyResult): number[][] {
  checkGame(game);
  if (game.history) return game.history;
  throw new InputError('history', "This chart needs the game's history. Use play(spec, { history: true }).");
}

/** The sentence that says which game a chart or a table shows. */
export function describeGame({ spec, endedBy, rounds }: AnyResult): string {
  const outcome = `${endedBy === null ? 'waiting in round' : endingWords(endedBy).outcome} ${formatExact(rounds)}`;
  return `One game of ${counted(spec.players, 'player')} ${gameWords(spec.game).describe(spec)}, seed ${spec.seed}, ${outcome}`;
}
