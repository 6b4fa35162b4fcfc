import { listed } from '../../input/text.js';
import { ROUND_LIMIT } from '../endings.js';
import type { Progress } from './declaration.js';
import type { ChoiceModel } from './model.js';
import type { Voice } from './words.js';

/** As in "Game over: CAUSE" and "Ann wins, FEAT", even for a game that has no words of its own for them. */
export function endingOf(model: ChoiceModel, state: Progress, voice: Voice): { cause: string; feat: string } {
  const ending = String(state.endedBy);
  const cause = ending in ROUND_LIMIT ? 'that was the last round' : model.endings[ending].meaning;
  return model.declared.words.ending?.(state, voice) ?? { cause, feat: 'with the most wealth' };
}

export function winText(winners: number[], feat: string, { name }: Voice): string {
  return `${listed(winners.map(name))} ${winners.length === 1 ? 'wins' : 'share the win'}, ${feat}.`;
}
