import type { Bot } from '../choices/declaration.js';
import { investor } from './investor.js';
import type { BoardState, Choice, Pending } from './state.js';

type BoardBot = Bot<BoardState, Choice>;

const CAUTIOUS_RESERVE = 200;
const cost = 6;

/** Buys, and pays for release, whenever that leaves at least `reserve` in hand. Never auctions or bids. */
function spender(reserve: number): BoardBot['play'] {
  return (state) => {
    const { seat, question, price } = state.pending as Pending;
    const spends = state.players[seat].cash - price >= reserve;
    if (question === 'buy') return spends ? 'buy' : 'decline';
    if (question === 'jail') return spends ? 'pay' : 'stay';
    return question === 'auction' ? 'keep' : 'pass';
  };
}

const random: BoardBot['play'] = ({ pending }, chance) => {
  const { choices } = pending as Pending;
  return choices[chance().below(choices.length)];
};

export const BOTS = {
  buyer: { play: spender(0), about: 'Buys every deed that it can afford.', cost },
  cautious: { play: spender(CAUTIOUS_RESERVE), about: 'Buys only what leaves it $200.', cost },
  random: { play: random, about: 'Picks any legal answer at random.', cost },
  miser: { play: spender(Number.POSITIVE_INFINITY), about: 'Never spends a dollar by choice.', cost },
  investor: {
    play: investor,
    about: 'Values each deed by the rent that it should earn, and bids and sells by that.',
    cost,
  },
} satisfies Record<string, BoardBot>;

export type BotName = keyof typeof BOTS;
