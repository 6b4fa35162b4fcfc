import { defaultOf } from '../../input/validate.js';
import type { GameRun, Kernel, Pausable, Report } from '../../models/kernel.js';
import { kernelOf } from '../../models/kernel-list.js';
import type { SeatedGame } from '../planning/own-code.js';
import { plainGames } from './plain-games.js';
import { listsBySeat } from './rotation.js';

/** Plays a run in the model's tuned kernel where that can, and otherwise as the plain game. */
export function playGames(game: SeatedGame, run: GameRun, rotateSeats: boolean, report: Report): Pausable<void> {
  const { model, rules } = game;
  const rotates = rotateSeats && listsBySeat(model, rules).length > 0;
  const kernel = kernelOf(model);
  const tuned = kernel && !rotates && knows(kernel, game) ? kernel.play(rules, run, report) : null;
  return tuned ?? plainGames(game, { ...run, stops: [...run.watched, rules.maxRounds], rotateSeats: rotates }, report);
}

function knows(kernel: Kernel<object>, { model: { options }, rules }: SeatedGame): boolean {
  const isDefault = (key: string): boolean =>
    JSON.stringify(rules[key]) === JSON.stringify(defaultOf(options[key].schema));
  return Object.keys(options).every((key) => kernel.options.includes(key) || !(key in rules) || isDefault(key));
}
