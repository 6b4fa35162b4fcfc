import { expect } from 'vitest';
import { Dice, rollOf } from '../../lib/dice/dice.js';
import { advance, answer } from '../../lib/models/board/machine.js';
import { newBoardState } from '../../lib/models/board/state.js';

const OUT_OF_ROLLS = Symbol('out of rolls');

/** A game from a given position, with scripted dice. It stops at a question, at the end, or when the rolls run out. */
export function scenario({ cash = [1500, 1500], at = [], owners = {}, rolls, maxRounds = 100 }) {
  const events = [];
  const script = [...rolls];
  const dice = new Dice({
    nextRolls() {
      if (script.length === 0) throw OUT_OF_ROLLS;
      return rollOf(...script.shift());
    },
  });
  const state = newBoardState(cash.length, maxRounds, dice);
  state.players.forEach((player, seat) => {
    Object.assign(player, { cash: cash[seat], position: at[seat] ?? 0 });
  });
  Object.assign(state.owners, owners);
  state.unsold -= Object.keys(owners).length;

  function playOn() {
    try {
      advance(state, maxRounds, events);
    } catch (error) {
      if (error !== OUT_OF_ROLLS) throw error;
    }
  }

  playOn();
  const game = {
    state,
    events,
    cash: () => state.players.map((player) => player.cash),
    positions: () => state.players.map((player) => player.position),
    /** Checks who is asked, and at what price if one is given, then answers. */
    says(seat, choice, price) {
      expect(state.pending).toMatchObject(price === undefined ? { seat } : { seat, price });
      expect(state.pending.choices).toContain(choice);
      answer(state, choice, events);
      playOn();
      return game;
    },
  };
  return game;
}
