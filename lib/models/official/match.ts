import * as v from 'valibot';
import { InputError } from '../../input/input-error.js';
import { describe } from '../../input/validate.js';
import { Answers } from '../answers.js';
import { notAsync } from '../failure.js';
import type { Match, PlayerResult } from '../match.js';
import { bySeat } from '../options.js';
import type { OfficialAction } from './actions.js';
import { OFFICIAL_BOTS, type OfficialBotName, STAND_INS } from './bots/bots.js';
import type { Log } from './events.js';
import { whyIllegal } from './machine/legal.js';
import { type Chooser, OfficialGame } from './official-game.js';
import { type OfficialPending, ownedDeeds, pendingOf, viewOf } from './pending.js';
import { squaresIn } from './pieces/deeds.js';
import type { OwnedDeed } from './rules.js';
import { ACTION, AN_ACTION } from './spec/shapes.js';
import type { OfficialSeat, OfficialSpec, OfficialStrategy } from './spec/spec.js';
import { type OfficialState, wealthOf } from './state.js';

type Seat = OfficialSeat | OfficialStrategy;

export interface OfficialExtras {
  /** The owned squares, in order. */
  deeds: OwnedDeed[];
  /** What lies on Free Parking. */
  pot: number;
}

export interface OfficialMatch extends Match<OfficialSpec, OfficialPending, OfficialExtras> {
  game: OfficialGame;
  give: Answers<OfficialAction>['give'];
}

export function officialSimulation(rules: Omit<OfficialSpec<Seat>, 'seed'>): OfficialGame {
  const chooserFor = (seat: Seat): Chooser =>
    typeof seat === 'function' ? (state) => consult(seat, state) : OFFICIAL_BOTS[seat as OfficialBotName];
  return new OfficialGame(rules, bySeat(rules.strategies, rules.players).map(chooserFor));
}

export function officialMatch(spec: OfficialSpec<Seat>, log: Log): OfficialMatch {
  const answers = new Answers<OfficialAction>(spec);
  function chooserFor(seat: Seat): Chooser {
    if (typeof seat === 'function') return (state) => answers.keep(consult(seat, state));
    if (seat !== 'human') return OFFICIAL_BOTS[seat];
    return (state) => answers.next((action, source) => legal(action, state, 'choices', source));
  }
  const game = new OfficialGame(spec, bySeat(spec.strategies, spec.players).map(chooserFor), log);
  return {
    game,
    give: answers.give,
    waitingOn: () => game.state.question && pendingOf(game.state),
    outcome: () => ({
      spec: answers.replay(),
      players: playersOf(game.state),
      deeds: ownedDeeds(game.state),
      pot: game.state.pot,
      winners: game.winners(),
    }),
  };
}

function consult(strategy: OfficialStrategy, state: OfficialState): OfficialAction {
  const view = viewOf(state);
  const answer: unknown = notAsync(strategy(view, view.pending.choices), 'strategies');
  if (typeof answer === 'string' && Object.hasOwn(STAND_INS, answer)) {
    return STAND_INS[answer as keyof typeof STAND_INS](state);
  }
  const { success, output } = v.safeParse(ACTION, answer);
  if (success) return legal(output as OfficialAction, state, 'strategies', "A strategy's answer");
  const allowed = `an action (${AN_ACTION}), or 'trader', 'eager' or 'patient'`;
  throw new InputError('strategies', `A strategy must return ${allowed}, got ${quoted(answer)}: ${askedOf(state)}.`);
}

function legal(action: OfficialAction, state: OfficialState, field: string, source: string): OfficialAction {
  const reason = whyIllegal(state, action);
  if (reason === null) return action;
  throw new InputError(field, `${source}, ${quoted(action)}, is not legal, because ${reason}: ${askedOf(state)}.`);
}

function quoted(answer: unknown, depth = 0): string {
  if (Object.getPrototypeOf(answer ?? 0) !== Object.prototype || depth > 1) return describe(answer);
  const entries = Object.entries(answer as object).slice(0, 4);
  return `{ ${entries.map(([key, value]) => `${describe(key)}: ${quoted(value, depth + 1)}`).join(', ')} }`;
}

function askedOf({ asked, question, round }: OfficialState): string {
  return `seat ${asked} is asked the '${question}' question in round ${round}`;
}

function playersOf(state: OfficialState): PlayerResult[] {
  return state.players.map((player) => ({
    id: player.seat,
    position: player.position,
    balance: player.cash,
    wealth: wealthOf(state, player),
    properties: squaresIn(player.deeds),
    bankruptIn: player.bankruptIn,
    inJail: player.inJail,
    jailCards: [...player.jailCards],
  }));
}
