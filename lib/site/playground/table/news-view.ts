import { counted, withCommas } from '../../../input/text.js';
import { element } from '../../forms/dom.js';
import { signedMoney, token } from './pieces.js';
import type { Line, News } from './recent.js';
import type { Table } from './table.js';

/** The latest events, oldest first, with what each did to the reader's cash. The newest are always in view. */
export function newsView({ story: { news, seats }, names }: Table): HTMLElement {
  const { reader, earlier, leftOut, lines } = news;
  const isAlone = seats.filter((seat) => seat === 'human').length === 1;
  const whose = reader === null || isAlone ? 'your' : `${names[reader]}'s`;
  const heading = reader === null ? 'How it ended' : news.hasAnswered ? `Since ${whose} last answer` : 'So far';
  const parts = [
    earlier.length > 0 && linesView(earlier, 'earlier', null),
    element('h3', {}, heading),
    leftOut > 0 && element('p', { class: 'hint' }, leftOutText(news, whose)),
    lines.length > 0
      ? linesView(lines, 'latest', earlier.at(-1)?.round ?? null)
      : element('p', { class: 'hint' }, 'Nothing yet.'),
  ];
  const content = element('div', {}, ...parts.filter((part) => part !== false));
  // It can scroll, so a keyboard must reach it.
  return element('section', { class: 'news', 'aria-label': 'What happened', tabindex: '0' }, content);
}

function leftOutText({ leftOut, cash, lines }: News, whose: string): string {
  const untold = cash - lines.reduce((sum, line) => sum + line.cash, 0);
  const effect = untold === 0 ? '' : `, which changed ${whose} cash by ${signedMoney(untold)}`;
  return `Left out: ${counted(leftOut, 'earlier event')}${effect}.`;
}

function linesView(lines: Line[], look: string, roundBefore: number | null): HTMLElement {
  const items = lines.flatMap(({ round, seat, text, follows, cash }, place) => {
    const line = element(
      'li',
      follows ? { class: 'follows' } : {},
      follows ? '' : token(seat),
      element('span', { class: 'told' }, text),
      cash === 0 ? '' : element('b', { class: cash > 0 ? 'gain' : 'loss' }, signedMoney(cash)),
    );
    const isNewRound = round !== (lines[place - 1]?.round ?? roundBefore);
    return isNewRound ? [element('li', { class: 'round' }, `Round ${withCommas(round)}`), line] : [line];
  });
  return element('ol', { class: look }, ...items);
}
