import { InputError } from '../input/input-error.js';
import { describe, oneOf } from '../input/validate.js';
import { BoardGame, type Chooser } from '../models/board/board-game.js';
import type { Log } from '../models/board/events.js';
import type { Choice, Pending } from '../models/board/state.js';
import { BOTS } from '../models/board/strategies.js';
import { type Match, squaresBySeat } from './match.js';
import type { PlayerResult } from './result.js';
import { bySeat } from './simulation.js';
import type { BoardSpec, Strategy, StrategyName } from './spec.js';

export interface BoardMatch extends Match {
  game: BoardGame;
  /** Adds a human's answer to the spec's `choices`. It is checked and used when the game plays on. */
  give(choice: Choice): void;
}

export function boardMatch(spec: BoardSpec<StrategyName | Strategy>, log: Log): BoardMatch {
  const { choices = [], strategies, ...rules } = spec;
  const given = [...choices];
  let used = 0;
  // A function cannot be written into JSON, so its seat is recorded as a human's, with its answers among `choices`.
  const answers: Choice[] = [];

  function checked(choice: unknown, pending: Pending, field: string, source: string): Choice {
    if (!pending.choices.includes(choice as Choice)) {
      const asked = `seat ${pending.seat} is asked the '${pending.question}' question in round ${game.round}`;
      throw new InputError(field, `${source} must be ${oneOf(pending.choices)}, got ${describe(choice)}: ${asked}.`);
    }
    answers.push(choice as Choice);
    return choice as Choice;
  }

  function chooserFor(strategy: StrategyName | Strategy): Chooser {
    if (strategy === 'human') {
      return (_, pending) =>
        used < given.length ? checked(given[used], pending, 'choices', `choices[${used++}]`) : undefined;
    }
    if (typeof strategy !== 'function') return BOTS[strategy];
    return (state, pending) => {
      const choice = strategy(JSON.parse(JSON.stringify(state)), [...pending.choices]);
      return checked(choice, pending, 'strategies', "A strategy's answer");
    };
  }

  const seats = bySeat(strategies, spec.players);
  const game: BoardGame = new BoardGame(seats.map(chooserFor), spec.maxRounds, log);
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
