import type { Sfc32 } from '../../dice/sfc32.js';
import { investor } from './investor.js';
import type { BoardState, Choice, Pending } from './state.js';

/** A built-in player. `chance` is the game's own stream for random choices. */
export type Bot = (state: BoardState, pending: Pending, chance: () => Sfc32) => Choice;

const CAUTIOUS_RESERVE = 200;

/** Buys, and pays for release, whenever that leaves at least `reserve` in hand. Never auctions or bids. */
function spender(reserve: number): Bot {
  return (state, { seat, question, price }) => {
    const spends = state.players[seat].cash - price >= reserve;
    if (question === 'buy') return spends ? 'buy' : 'decline';
    if (question === 'jail') return spends ? 'pay' : 'stay';
    return question === 'auction' ? 'keep' : 'pass';
  };
}

export const BOTS = {
  buyer: spender(0),
  cautious: spender(CAUTIOUS_RESERVE),
  random: (_, { choices }, chance) => choices[chance().below(choices.length)],
  miser: spender(Number.POSITIVE_INFINITY),
  investor,
} satisfies Record<string, Bot>;

export type BotName = keyof typeof BOTS;
export const BOT_NAMES = Object.keys(BOTS) as BotName[];
