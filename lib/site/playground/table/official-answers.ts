import type { AnyResult } from '../../../game/result.js';
import { capitalised } from '../../../input/text.js';
import type { OfficialAction } from '../../../models/official/actions.js';
import { official } from '../../../models/official/model.js';
import type { OfficialPending } from '../../../models/official/pending.js';
import type { OfficialSpec } from '../../../models/official/spec/spec.js';
import { buttonRow, element } from '../../forms/dom.js';
import { bidForm, tradeForm } from './deal-forms.js';

/** The controls for an official game's question: its plain answers, its actions on deeds, and any bid or offer. */
export function officialAnswers(
  game: AnyResult,
  buttonFor: (action: OfficialAction, look?: string) => HTMLElement,
  choose: (action: OfficialAction) => void,
): HTMLElement[] {
  const pending = game.pending as OfficialPending;
  const plain = pending.choices.filter((action) => !('square' in action));
  const onDeeds = pending.choices.filter((action) => 'square' in action);
  // A player who has just built is likely to build again, so that list stays open.
  const lastType = (game.spec as OfficialSpec).choices?.at(-1)?.type;
  // There can be dozens of actions on deeds, so each type of them is folded into a list.
  const lists = [...new Set(onDeeds.map(({ type }) => type))].map((type) => {
    const buttons = onDeeds.filter((action) => action.type === type).map((action) => buttonFor(action, 'quiet'));
    const summary = element('summary', {}, `${capitalised(type)} (${buttons.length})`);
    return Object.assign(element('details', {}, summary, buttonRow(buttons)), {
      open: plain.length === 0 || type === lastType,
    });
  });
  return [
    buttonRow(plain.map((action) => buttonFor(action))),
    ...(pending.question === 'bid' && pending.most > 0 ? [bidForm(pending.most, choose)] : []),
    ...lists,
    ...(pending.question === 'manage' && pending.offersLeft > 0
      ? [tradeForm(official, game, pending.seat, choose)]
      : []),
  ];
}
