import * as v from 'valibot';
import { luckOf } from '../../dice/seed.js';
import { listOf } from '../../input/list.js';
import { capitalised } from '../../input/text.js';
import { field, oneOf, wholeNumber } from '../../input/validate.js';
import { type Match, type PlayerResult, plainPlayer } from '../match.js';
import type { Model } from '../model.js';
import { bySeat, maxRoundsOption, type Option, playersOption, SEED, strategiesOption } from '../options.js';
import { Answers } from './answers.js';
import type { ChoiceGame, ChoiceTypes, SeatedSpec } from './declaration.js';
import { Driver } from './driver.js';
import { choosersFor } from './seats.js';
import type { Voice } from './words.js';

export interface ChoiceMatch<T extends ChoiceTypes> extends Match<T['spec'], T['pending'], T['extras']> {
  game: Driver<T>;
  /** Adds a human's answer. It is checked and used when the game plays on. */
  give(answer: T['answer']): void;
  /** At any point of the game. */
  players(): PlayerResult[];
}

export interface ChoiceModel<T extends ChoiceTypes = ChoiceTypes> extends Model<T> {
  declared: ChoiceGame<T>;
  match(spec: T['spec'], events: T['event'][] | null): ChoiceMatch<T>;
}

export function hasChoices(model: Model): model is ChoiceModel {
  return 'declared' in model;
}

/** A declared game as a model like any other, with its seats, its recorded answers and their options. */
export function choiceModel<T extends ChoiceTypes>(game: ChoiceGame<T>): ChoiceModel<T> {
  const { name, about, endings, bots, squares, holdings, assets, check, startCost = 0 } = game;
  const dearest = Math.max(...Object.values(bots).map(({ cost }) => cost));
  const seating = (rules: object): SeatedSpec => rules as SeatedSpec;
  return {
    ...{ name, about, endings, bots, squares, holdings, assets, check },
    declared: game,
    options: optionsOf(game),
    describe: game.describe ?? (() => `in the ${name} game`),
    described: () => ({ pending: anyQuestion(game), ...game.described?.() }),
    cost(rules) {
      const { strategies, players } = seating(rules);
      // Any other seat has its answers checked, and costs as much as the dearest bot.
      const costs = bySeat(strategies, players).map((seat) => (Object.hasOwn(bots, seat) ? bots[seat].cost : dearest));
      return { turn: Math.max(...costs), start: startCost };
    },
    simulation: (rules) => new Driver(game, rules, choosersFor(game, seating(rules))),
    match: (spec, events) => matchOf(game, spec, events),
  };
}

function matchOf<T extends ChoiceTypes>(
  game: ChoiceGame<T>,
  spec: T['spec'],
  log: T['event'][] | null,
): ChoiceMatch<T> {
  const answers = new Answers<T['answer']>(spec);
  const driver = new Driver(game, spec, choosersFor(game, spec, answers), log);
  const players = (): PlayerResult[] =>
    Array.from(driver.wealth(), (wealth, seat) => ({
      ...plainPlayer(wealth, seat),
      ...game.player?.(driver.state, seat),
    }));
  return {
    game: driver,
    give: answers.give,
    players,
    waitingOn: () => (game.asked(driver.state) === null ? null : game.pending(driver.state)),
    outcome: () => ({
      spec: answers.replay<T['spec']>(),
      players: players(),
      ...(game.extras?.(driver.state) as T['extras'] & object),
      winners: driver.winners?.(),
    }),
  };
}

/** The state in which a spec's game ends, or waits for a human. */
export function stateAfter<T extends ChoiceTypes>(model: ChoiceModel<T>, spec: T['spec']): T['state'] {
  const match = model.match(spec, null);
  match.game.start(luckOf(spec.seed));
  match.game.playThrough(spec.maxRounds);
  // This refuses answers that the game never asked for.
  match.outcome();
  return match.game.state;
}

export function answerText({ declared: { words } }: ChoiceModel, answer: unknown, voice: Voice): string {
  return words.answer?.(answer, voice) ?? capitalised(String(answer));
}

function optionsOf<T extends ChoiceTypes>({
  mostSeats,
  bots,
  answers,
  options,
}: ChoiceGame<T>): Record<string, Option> {
  const names = Object.keys(bots);
  return {
    players: playersOption(Math.min(4, mostSeats), 2, mostSeats),
    maxRounds: maxRoundsOption(1000),
    strategies: strategiesOption(names, names[0], mostSeats),
    ...options,
    seed: SEED,
    choices: {
      schema: field(listOf(formOf(answers)), `a list of ${'many' in answers ? answers.many : oneOf(answers)}`),
      label: 'Choices',
    },
  };
}

function formOf(answers: ChoiceGame['answers']): v.GenericSchema {
  return 'schema' in answers ? answers.schema : v.picklist(answers);
}

function anyQuestion<T extends ChoiceTypes>({ mostSeats, answers }: ChoiceGame<T>): v.GenericSchema {
  return v.object({ seat: wholeNumber(0, mostSeats - 1), question: v.string(), choices: v.array(formOf(answers)) });
}
