import { InputError } from '../../input/input-error.js';
import { BUILT_IN } from '../../models/lookup.js';
import type { Model } from '../../models/model.js';
import type { SeatedGame } from '../planning/own-code.js';
import type { CellRules } from '../planning/request.js';

// With `rotateSeats`, the player given at index i sits in seat i + k in game k, counting round the table.

export function seatOf(player: number, game: number, players: number): number {
  return (player + game) % players;
}

/** The options that these rules give as a list by seat. */
export function listsBySeat({ options }: Model, rules: CellRules): string[] {
  return Object.keys(options).filter((key) => options[key].oneFor === 'players' && Array.isArray(rules[key]));
}

export function rotatedRules(model: Model, rules: CellRules, game: number): CellRules {
  const cut = rules.players - seatOf(0, game, rules.players);
  const rotated = listsBySeat(model, rules).map((key) => {
    const list = rules[key] as unknown[];
    return [key, list.slice(cut).concat(list.slice(0, cut))];
  });
  return { ...rules, ...Object.fromEntries(rotated) };
}

/** A list of the user's own may or may not be by seat. Left behind, it would make unequal players look equal. */
export function checkRotates({ model, rules }: SeatedGame): void {
  if (BUILT_IN.includes(model)) return;
  const unsure = Object.keys(model.options).find((key) => {
    const list = rules[key];
    return model.options[key].oneFor === undefined && Array.isArray(list) && list.length === rules.players;
  });
  if (unsure === undefined) return;
  throw new InputError(
    'rotateSeats',
    `rotateSeats cannot move ${unsure}, since it cannot tell whether that list is by seat. Leave rotateSeats out.`,
  );
}
