import { luckOf } from '../../dice/seed.js';
import { InputError } from '../../input/input-error.js';
import { bySeat } from '../options.js';
import { STAND_INS } from './bots/bots.js';
import { act, attend } from './machine/machine.js';
import { passTurn } from './machine/rounds.js';
import { officialMatch } from './match.js';
import type { OfficialGame } from './official-game.js';
import { ownedDeeds, playerPosition } from './pending.js';
import type { Position } from './rules.js';
import type { OfficialSpec } from './spec/spec.js';
import { ask } from './state.js';

/** Where a spec's game stops, and how many of its rounds are left: null if it had ended, and 0 if this turn ends it. */
export function standingOf(spec: OfficialSpec): { position: Position; roundsLeft: number | null } {
  const match = officialMatch(spec, null);
  const { game } = match;
  game.start(luckOf(spec.seed));
  game.playThrough(spec.maxRounds);
  // This refuses answers that the game never asked for.
  match.outcome();
  const hadEnded = game.endedBy !== null;
  playToNextThrow(game, spec);
  const { state } = game;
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
function playToNextThrow({ state, throws }: OfficialGame, { strategies, players }: OfficialSpec): void {
  const bots = bySeat(strategies, players).map((seat) => STAND_INS[seat as keyof typeof STAND_INS] ?? STAND_INS.trader);
  while (state.endedBy === null && state.question !== 'jail') {
    if (state.question !== null) act(state, bots[state.asked](state), null);
    else if (state.agenda.length > 0) attend(state, throws, null);
    else if (state.step === 'manage') ask(state, state.seat, state.step);
    else if (state.step === 'done') passTurn(state, state.rules.maxRounds, null);
    else return;
  }
}
