import { type Dice, sumOf } from '../../lib/dice/dice.js';
import type { SimpleTypes } from '../../lib/models/choices/declaration.js';
import { choiceModel } from '../../lib/models/choices/model.js';
import { nextTurn, type Turns } from '../../lib/models/choices/turns.js';
import { ROUND_LIMIT } from '../../lib/models/endings.js';

type State = Turns & { cash: number[]; dice: Dice; isAsked: boolean };

export const dare = choiceModel<SimpleTypes<'dare', State, 'keep' | 'dare', { won: number }>>({
  name: 'dare',
  about: 'Each turn, keep a wage of $10, or dare the dice for $25 on an even throw.',
  mostSeats: 6,
  endings: ROUND_LIMIT,
  answers: ['keep', 'dare'],
  bots: {
    bold: { play: () => 'dare', about: 'Always dares.', cost: 2 },
    timid: { play: () => 'keep', about: 'Never dares.', cost: 2 },
  },
  words: {
    question: () => 'Keep $10, or dare for $25?',
    event: ({ seat, type, won }, { name }) => `${name(seat)} ${type}s, and gets $${won}.`,
  },

  open({ players, maxRounds }, { dice }) {
    const cash = new Array(players).fill(0);
    return { round: 0, turns: 0, seat: players, maxRounds, endedBy: null, cash, dice, isAsked: false };
  },
  advance(state, last) {
    state.isAsked ||= nextTurn(state, state.cash.length, last);
  },
  asked: ({ isAsked, seat }) => (isAsked ? seat : null),
  pending: ({ seat }) => ({ seat, question: 'dare', choices: ['keep', 'dare'] }),
  act(state, answer, log) {
    const isEven = sumOf(state.dice.roll()) % 2 === 0;
    const won = answer === 'keep' ? 10 : isEven ? 25 : 0;
    state.cash[state.seat] += won;
    state.isAsked = false;
    log?.push({ round: state.round, seat: state.seat, type: answer, won });
  },
  view: ({ cash }) => ({ cash: [...cash] }),
  wealth: ({ cash }, bySeat) => bySeat.set(cash),
});
