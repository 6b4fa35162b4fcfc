import { InputError } from '../../input/input-error.js';
import { describe, oneOf } from '../../input/validate.js';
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
  /** Adds a human's answer to the spec's `choices`. It is checked and used when the game plays on. */
  give(choice: Choice): void;
}

export function boardSimulation({ strategies, players, maxRounds }: Omit<Seated, 'seed'>): BoardGame {
  const chooserFor = (seat: StrategyName | Strategy): Chooser =>
    typeof seat === 'function' ? (state, pending) => consult(seat, state, pending) : BOTS[seat as BotName];
  return new BoardGame(bySeat(strategies, players).map(chooserFor), maxRounds);
}

export function boardMatch(spec: Seated, log: Log): BoardMatch {
  const { choices = [], strategies, ...rules } = spec;
  const given = [...choices];
  let used = 0;
  // A function cannot be written into JSON, so its seat is recorded as a human's, with its answers among `choices`.
  const answers: Choice[] = [];
  const kept = (choice: Choice): Choice => answers[answers.push(choice) - 1];

  function chooserFor(strategy: StrategyName | Strategy): Chooser {
    if (typeof strategy === 'function') return (state, pending) => kept(consult(strategy, state, pending));
    if (strategy !== 'human') return BOTS[strategy];
    return (state, pending) =>
      used < given.length ? kept(checked(given[used], state, pending, 'choices', `choices[${used++}]`)) : undefined;
  }

  const seats = bySeat(strategies, spec.players);
  const game = new BoardGame(seats.map(chooserFor), spec.maxRounds, log);
  return {
    game,
    give: (choice) => void given.push(choice),
    waitingOn: () => game.state.pending && { ...game.state.pending, choices: [...game.state.pending.choices] },
    outcome: () => {
      if (used < given.length) {
        throw new InputError('choices', `choices has ${given.length} answers, but the game asked humans for ${used}.`);
      }
      const { seed, ...settings } = rules;
      const replay = {
        ...settings,
        strategies: Array.isArray(strategies) ? seats.map(nameOf) : nameOf(strategies),
        seed,
      };
      return {
        spec: seats.map(nameOf).includes('human') ? { ...replay, choices: answers } : replay,
        players: playersOf(game),
      };
    },
  };
}

function consult(strategy: Strategy, state: BoardState, pending: Pending): Choice {
  const choice = strategy(JSON.parse(JSON.stringify(state)), [...pending.choices]);
  return checked(choice, state, pending, 'strategies', "A strategy's answer");
}

function checked(choice: unknown, { round }: BoardState, pending: Pending, field: string, source: string): Choice {
  if (pending.choices.includes(choice as Choice)) return choice as Choice;
  const asked = `seat ${pending.seat} is asked the '${pending.question}' question in round ${round}`;
  throw new InputError(field, `${source} must be ${oneOf(pending.choices)}, got ${describe(choice)}: ${asked}.`);
}

function nameOf(strategy: StrategyName | Strategy): StrategyName {
  return typeof strategy === 'function' ? 'human' : strategy;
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
