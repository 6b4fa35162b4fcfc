import { counted, money, withCommas } from '../../../input/text.js';
import { winText } from '../../../models/choices/ending.js';
import type { Moment } from '../../../models/choices/words.js';
import { element } from '../../forms/dom.js';
import type { AccountRow } from './account.js';
import { signedMoney, token } from './pieces.js';
import { type Ending, voiceOf } from './story.js';
import type { Table } from './table.js';

/** How the game ended and why. A ruined human reads of their own ruin first, and then of what came after it. */
export function endingView({ game, story, names }: Table, ending: Ending): HTMLElement {
  const { cause, feat, moments, afterwards, note } = ending;
  const over = `Game over in round ${withCommas(game.rounds)}: ${cause}.`;
  const won = winText(game.winners, feat, voiceOf(names));
  const heading = (text: string): HTMLElement => element('h2', { tabindex: '-1', 'data-next': '' }, text);
  const why = [
    ...(moments.length > 0 || note ? [element('h3', {}, afterwards ? 'What led to it' : 'Why it went so')] : []),
    ...momentsView(moments),
    note ? element('p', { class: 'hint' }, note) : '',
  ];
  if (!afterwards) {
    return element(
      'section',
      { class: 'ending' },
      heading(over),
      ...ruinsView(story.ruins),
      element('p', {}, won),
      ...why,
    );
  }
  const { round, ruined } = story.ruins[story.ruins.length - 1];
  return element(
    'section',
    { class: 'ending' },
    heading(`${names[ruined as number]} is out in round ${withCommas(round)}.`),
    ...ruinsView(story.ruins),
    element('p', {}, `The bots play on for ${counted(game.rounds - round, 'more round')}. ${over} ${won}`),
    ...why,
    ...(afterwards.length > 0 ? [element('h3', {}, 'What happened afterwards'), ...momentsView(afterwards)] : []),
  );
}

export function ruinsView(ruins: Moment[]): HTMLElement[] {
  return ruins.map(({ text }) => element('p', { class: 'ruin' }, text));
}

function momentsView(moments: Moment[]): HTMLElement[] {
  const items = moments.map(({ round, text, sequel, ruined }) =>
    element(
      'li',
      ruined === undefined ? {} : { class: 'fatal' },
      element('b', {}, `Round ${withCommas(round)}. `),
      text,
      sequel ? element('p', {}, sequel) : '',
    ),
  );
  return items.length > 0 ? [element('ol', { class: 'moments' }, ...items)] : [];
}

/** Each column adds up, from a player's first cash to their last wealth. */
export function accountView({ names }: Table, { account }: Ending): HTMLElement | null {
  if (account.length === 0) return null;
  const heads = names.map((name, seat) => element('th', { scope: 'col' }, token(seat), name));
  const rowView = ({ label, amounts, isFlow }: AccountRow): HTMLElement =>
    element(
      'tr',
      isFlow ? {} : { class: 'held' },
      element('th', { scope: 'row' }, label),
      ...amounts.map((amount) => element('td', {}, isFlow ? signedMoney(amount) : money(amount))),
    );
  const sheet = element(
    'table',
    {},
    element('thead', {}, element('tr', {}, element('td'), ...heads)),
    element('tbody', {}, ...account.map(rowView)),
  );
  const title = 'Where the money went';
  const frame = element('div', { class: 'scrolls', role: 'group', 'aria-label': title, tabindex: '0' }, sheet);
  return element('section', { class: 'account' }, element('h3', {}, title), frame);
}
