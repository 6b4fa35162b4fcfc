import type { AnyResult } from '../../game/result.js';
import { listed, money } from '../../input/text.js';
import type { PlayerResult } from '../../models/match.js';
import type { TerminalGame } from './terminal-game.js';
import { bold, dim, nameOf } from './text.js';

export function standingsScreen(game: TerminalGame, result: AnyResult, names: string[]): string[] {
  const { players, winners, measures } = result;
  const { cause, feat } = game.ending(result, names);
  // Of two who have nothing, the one who lasted longer did better.
  const lasted = ({ bankruptIn }: PlayerResult): number => (game.isOut ? (bankruptIn ?? result.rounds + 1) : 0);
  const behind = (one: PlayerResult, other: PlayerResult): number =>
    other.wealth - one.wealth || lasted(other) - lasted(one);
  const row = (cells: string[], name: string): string => `${cells.map((cell) => cell.padStart(7)).join(' ')}   ${name}`;
  const rows = [...players].sort(behind).map((player) => {
    const { id, wealth, balance, bankruptIn } = player;
    const place = 1 + players.filter((other) => behind(player, other) > 0).length;
    const out = game.isOut && bankruptIn ? `, out in round ${bankruptIn}` : '';
    return row([`${place}`, money(wealth), money(balance), money(wealth - balance)], nameOf(names, id) + out);
  });
  const most = (1 - 1 / players.length).toFixed(3);
  return [
    `${bold(`Game over in round ${result.rounds}`)}: ${cause}.`,
    dim(row(['Place', 'Wealth', 'Cash', 'Deeds'], 'Player')),
    ...rows,
    `${listed(winners.map((id) => nameOf(names, id)))} ${winners.length === 1 ? 'wins' : 'share the win'}, ${feat}.`,
    `Gini of wealth: ${measures.gini?.toFixed(3) ?? 'not defined'} (0 if all are equal, ${most} if one has everything).`,
  ];
}
