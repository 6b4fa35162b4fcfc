import { money } from '../../../input/text.js';
import type { Reply } from '../../../models/choices/words.js';
import { DEED_ACTIONS, type DeedAction, type OfficialAction } from '../../../models/official/actions.js';
import type { OfficialPending } from '../../../models/official/pending.js';
import type { OfficialSpec } from '../../../models/official/spec/spec.js';
import { buttonRow, element } from '../../forms/dom.js';
import { bidForm, tradeForm } from './deal-forms.js';
import { placeOn, swatch } from './pieces.js';
import type { Table } from './table.js';

type ButtonFor = (action: OfficialAction, look?: string) => HTMLElement;

const LIST_NAMES: Record<DeedAction, string> = {
  lift: 'Lift a mortgage',
  build: 'Build',
  sell: 'Sell a building',
  mortgage: 'Mortgage',
};

/** The controls for an official game's question. The deeds that it is about go between `first` and `rest`. */
export function officialAnswers(table: Table, buttonFor: ButtonFor): Record<'first' | 'rest', HTMLElement[]> {
  const pending = table.game.pending as OfficialPending;
  const reply = table.story.question?.reply as Reply<OfficialAction> | null;
  const plain = pending.choices.filter((action) => !('square' in action));
  const short = shortfallText(pending, table.game.players[pending.seat].balance);
  return {
    first: [
      buttonRow(plain.map((action) => buttonFor(action))),
      ...(short ? [element('p', { class: 'note' }, short)] : []),
      ...(pending.question === 'bid' && pending.most > 0 ? [bidForm(table, pending.most)] : []),
    ],
    rest: [
      ...(reply ? [replyView(table, reply, buttonFor)] : []),
      ...DEED_ACTIONS.flatMap((type) => deedList(table, type, buttonFor) ?? []),
      ...(pending.question === 'manage' && pending.offersLeft > 0 ? [tradeForm(table, reply?.refused)] : []),
    ],
  };
}

/** Why there is no button to buy or pay. */
function shortfallText(pending: OfficialPending, cash: number): string | null {
  const due = pending.question === 'debt' ? pending.amount : pending.question === 'buy' ? pending.price : 0;
  return due > cash ? `You are ${money(due - cash)} short.` : null;
}

function lastAnswer({ game }: Table): OfficialAction | undefined {
  return (game.spec as OfficialSpec).choices?.at(-1);
}

function replyView(table: Table, { text, agreeable }: Reply<OfficialAction>, buttonFor: ButtonFor): HTMLElement {
  const said = element('p', { tabindex: '-1' }, text);
  // The answer itself takes the focus, so that one more Enter neither ends the turn nor pays the price.
  said.toggleAttribute('data-next', ['offer', 'accept', 'refuse'].includes(lastAnswer(table)?.type ?? ''));
  return element('div', { class: 'reply' }, said, agreeable ? buttonRow([buttonFor(agreeable, 'quiet')]) : '');
}

/** There can be dozens of actions on deeds, so each type of them is folded into a list. */
function deedList(table: Table, type: DeedAction, buttonFor: ButtonFor): HTMLElement | null {
  const { question, choices } = table.game.pending as OfficialPending;
  const buttons = choices.flatMap((action) => {
    if (action.type !== type) return [];
    const made = buttonFor(action, 'quiet');
    made.prepend(swatch(placeOn(table, action.square)));
    return [made];
  });
  if (buttons.length === 0) return null;
  // A player who has just built is likely to build again, so that list stays open, and keeps the focus.
  const isInUse = lastAnswer(table)?.type === type;
  buttons[0].toggleAttribute('data-next', isInUse && question === 'manage');
  const mustRaise = question === 'debt' || (question === 'buy' && !choices.some((action) => action.type === 'buy'));
  const summary = element('summary', {}, `${LIST_NAMES[type]} (${buttons.length})`);
  return Object.assign(element('details', { class: 'on-deeds' }, summary, buttonRow(buttons)), {
    open: mustRaise || isInUse,
  });
}
