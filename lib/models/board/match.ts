import { InputError } from '../../input/input-error.js';
import { describe, oneOf } from '../../input/validate.js';
import { Answers } from '../answers.js';
import { notAsync } from '../failure.js';
import { type Match, type PlayerResult, squaresBySeat } from '../match.js';
import { bySeat } from '../options.js';
import { BoardGame, type Chooser } from './board-game.js';
import type { Log } from './events.js';
import type { BoardSpec, Strategy, StrategyName } from './spec.js';
import type { BoardState, Choice, Pending } from './state.js';
import { BOTS, type BotName } from './strategies.js';

type Seated = BoardSpec<StrategyName | Strategy>;

export interface BoardMatch extends Match<BoardSpec, Pending> {
  game: BoardGame;
  give: Answers<Choice>['give'];
}

export function boardSimulation({ strategies, players, maxRounds }: Omit<Seated, 'seed'>): BoardGame {
  const chooserFor = (seat: StrategyName | Strategy): Chooser =>
    typeof seat === 'function' ? (state, pending) => consult(seat, state, pending) : BOTS[seat as BotName];
  return new BoardGame(bySeat(strategies, players).map(chooserFor), maxRounds);
}

export function boardMatch(spec: Seated, log: Log): BoardMatch {
  const answers = new Answers<Choice>(spec);
  function chooserFor(strategy: StrategyName | Strategy): Chooser {
    if (typeof strategy === 'function') return (state, pending) => answers.keep(consult(strategy, state, pending));
    if (strategy !== 'human') return BOTS[strategy];
    return (state, pending) => answers.next((choice, source) => checked(choice, state, pending, 'choices', source));
  }
  const game = new BoardGame(bySeat(spec.strategies, spec.players).map(chooserFor), spec.maxRounds, log);
  return {
    game,
    give: answers.give,
    waitingOn: () => game.state.pending && { ...game.state.pending, choices: [...game.state.pending.choices] },
    outcome: () => ({ spec: answers.replay(), players: playersOf(game) }),
  };
}

function consult(strategy: Strategy, state: BoardState, pending: Pending): Choice {
  const choice = notAsync(strategy(JSON.parse(JSON.stringify(state)), [...pending.choices]), 'strategies');
  return checked(choice, state, pending, 'strategies', "A strategy's answer");
}

function checked(choice: unknown, { round }: BoardState, pending: Pending, field: string, source: string): Choice {
  if (pending.choices.includes(choice as Choice)) return choice as Choice;
  const asked = `seat ${pending.seat} is asked the '${pending.question}' question in round ${round}`;
  throw new InputError(field, `${source} must be ${oneOf(pending.choices)}, got ${describe(choice)}: ${asked}.`);
}

function playersOf(game: BoardGame): PlayerResult[] {
  const { players, owners, round } = game.state;
  const wealth = game.wealth();
  const owned = squaresBySeat(players.length, owners.length, (square) => owners[square]);
  return players.map(({ position, cash, inJail }, id) => ({
    id,
    position,
    balance: cash,
    wealth: wealth[id],
    properties: owned[id],
    bankruptIn: cash === 0 ? round : null,
    inJail,
  }));
}
