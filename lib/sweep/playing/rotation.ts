import type { Model } from '../../models/model.js';
import type { CellRules } from '../planning/own-code.js';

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
