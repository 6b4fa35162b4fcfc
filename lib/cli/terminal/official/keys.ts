import { withCommas } from '../../../input/text.js';
import type { OfficialAction } from '../../../models/official/actions.js';
import type { OfficialPending } from '../../../models/official/pending.js';
import { yesOrNo } from '../text.js';
import { amountIn } from './reading.js';

export const HELP = [
  'h orange 6   builds six houses, evenly. The fifth on a street is a hotel',
  's orange 2   sells two buildings, at half price',
  'm 5 15       mortgages squares 5 and 15, and l 5 15 lifts their mortgages',
  't new york   offers a trade for that deed',
  'i boardwalk  shows the rents of a deed',
  'b shows the board, d who holds each colour, and q saves and quits.',
  'A deed is its number or the start of its name. h, s, m, l or t alone lists what you can choose.',
  'At an auction, type the most that you would pay. The highest bid wins, and pays $1 more than the next.',
];

const COMMANDS = {
  build: ['h', 'house', 'houses', 'hotel', 'build'],
  sell: ['s', 'sell'],
  mortgage: ['m', 'mortgage'],
  lift: ['l', 'lift', 'unmortgage'],
  offer: ['t', 'trade'],
  auto: ['a', 'auto'],
  squares: ['b', 'board'],
  deeds: ['d', 'deeds'],
  info: ['i', 'info'],
  help: ['?', 'help'],
};
type Command = keyof typeof COMMANDS;

/** The first word, which may run into a number as in m5, and the rest. */
export function commandIn(line: string): { command?: Command; rest: string } {
  const [, word, rest] = /^([^\s\d]*)\s*(.*)$/s.exec(line) as RegExpExecArray;
  const command = (Object.keys(COMMANDS) as Command[]).find((name) => COMMANDS[name].includes(word.toLowerCase()));
  return { command, rest };
}

const KEYS: Partial<Record<OfficialAction['type'], string>> = {
  'use-card': 'c card',
  pay: 'p pay $50',
  roll: 'r roll',
  build: 'h house',
  sell: 's sell',
  mortgage: 'm mortgage',
  lift: 'l lift',
};

/** What can be typed now. */
export function keysFor(pending: OfficialPending): string {
  const open = (...types: OfficialAction['type'][]): string[] =>
    types.filter((type) => pending.choices.some((choice) => choice.type === type)).map((type) => KEYS[type] as string);
  const orRaise = (type: 'buy' | 'pay'): string[] =>
    pending.choices.some((choice) => choice.type === type) ? [] : open('mortgage', 'sell');
  switch (pending.question) {
    case 'buy':
      return ['y/n', ...orRaise('buy')].join(', ');
    case 'offer':
      return 'y/n';
    case 'bid':
      return `0 to ${withCommas(pending.most)}`;
    case 'jail':
      return [...open('use-card', 'pay', 'roll'), ...orRaise('pay')].join(', ');
    case 'debt':
      return [...open('mortgage', 'sell'), 'a auto'].join(', ');
    case 'manage':
      return [
        'Enter ends turn',
        ...open('build', 'lift', 'mortgage'),
        ...(pending.offersLeft > 0 ? ['t trade'] : []),
      ].join(', ');
  }
}

const IN_JAIL = new Map<string, OfficialAction>([
  ...['c', 'card'].map((word) => [word, { type: 'use-card' }] as const),
  ...['p', 'pay'].map((word) => [word, { type: 'pay' }] as const),
  ...['r', 'roll'].map((word) => [word, { type: 'roll' }] as const),
]);

/** The answer that `line` gives in one word, legal or not. */
export function plainAnswer({ question }: OfficialPending, line: string): OfficialAction | undefined {
  const word = line.toLowerCase();
  const said = yesOrNo(word);
  const either = <Type extends string>(yes: Type, no: Type): { type: Type } | undefined =>
    said === true || word === yes ? { type: yes } : said === false || word === no ? { type: no } : undefined;
  if (question === 'buy') return either('buy', 'decline') as OfficialAction | undefined;
  if (question === 'offer') return either('accept', 'refuse') as OfficialAction | undefined;
  if (question === 'jail') return IN_JAIL.get(word);
  if (question === 'manage') return said === false || ['', 'done', 'end'].includes(word) ? { type: 'done' } : undefined;
  if (question !== 'bid') return undefined;
  const amount = said === false || word === 'pass' ? 0 : amountIn(word.replace(/^bid\s*/, ''));
  return amount === undefined ? undefined : { type: 'bid', amount };
}
