import { InputError } from '../../input/input-error.js';
import type { Standing } from '../choices/declaration.js';
import { bySeat } from '../options.js';
import { STAND_INS } from './bots/bots.js';
import { act, attend } from './machine/machine.js';
import { passTurn } from './machine/rounds.js';
import { ownedDeeds, playerPosition } from './pending.js';
import type { Position } from './rules.js';
import type { OfficialSpec } from './spec/spec.js';
import { ask, type OfficialState } from './state.js';

/** Where a game has stopped, as a position between two throws. */
export function standingOf(state: OfficialState, spec: OfficialSpec): Standing & { position: Position } {
  const hadEnded = state.endedBy !== null;
  playToNextThrow(state, spec);
  const active = state.players.filter((player) => player.active);
  if (active.length === 1) {
    throw new InputError(
      'game',
      `The game is decided: seat ${active[0].seat} is the last one in, in round ${state.round}.`,
    );
  }
  const players = state.players.map(playerPosition).map(({ openingWealth, ...player }) => ({
    ...player,
    ...(spec.goal === 'everyone-doubled' && { openingWealth }),
  }));
  const { endedBy, pot, treasury } = state;
  return {
    position: { seat: endedBy ? active[0].seat : state.seat, players, deeds: ownedDeeds(state), pot, treasury },
    roundsLeft: hadEnded ? null : endedBy ? 0 : spec.maxRounds - state.round + 1,
  };
}

/** A position has no open question, so each seat's bot answers, and `trader` for a seat that has no exact one. */
function playToNextThrow(state: OfficialState, { strategies, players }: OfficialSpec): void {
  const bots = bySeat(strategies, players).map((seat) => STAND_INS[seat as keyof typeof STAND_INS] ?? STAND_INS.trader);
  while (state.endedBy === null && state.question !== 'jail') {
    if (state.question !== null) act(state, bots[state.asked](state), null);
    else if (state.agenda.length > 0) attend(state, state.throws, null);
    else if (state.step === 'manage') ask(state, state.seat, state.step);
    else if (state.step === 'done') passTurn(state, state.rules.maxRounds, null);
    else return;
  }
}
