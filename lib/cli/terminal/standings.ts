import type { AnyResult } from '../../game/result.js';
import { money } from '../../input/text.js';
import { endingOf, winText } from '../../models/choices/ending.js';
import type { PlayerResult } from '../../models/match.js';
import type { Table } from './table.js';
import { bold, dim, nameOf, voiceFor } from './text.js';

export function standingsScreen({ model, state, names }: Table, result: AnyResult): string[] {
  const { players, winners, measures } = result;
  const { isOut } = model.declared;
  const { cause, feat } = endingOf(model, state, voiceFor(names));
  // Of two who have nothing, the one who lasted longer did better.
  const lasted = ({ bankruptIn }: PlayerResult): number => (isOut ? (bankruptIn ?? result.rounds + 1) : 0);
  const behind = (one: PlayerResult, other: PlayerResult): number =>
    other.wealth - one.wealth || lasted(other) - lasted(one);
  const columns = model.assets ? ['Place', 'Wealth', 'Cash', 'Deeds'] : ['Place', 'Wealth'];
  const row = (cells: string[], name: string): string =>
    `${columns.map((_, column) => cells[column].padStart(7)).join(' ')}   ${name}`;
  const rows = [...players].sort(behind).map((player) => {
    const { id, wealth, balance, bankruptIn } = player;
    const place = 1 + players.filter((other) => behind(player, other) > 0).length;
    const out = isOut && bankruptIn ? `, out in round ${bankruptIn}` : '';
    return row([`${place}`, money(wealth), money(balance), money(wealth - balance)], nameOf(names, id) + out);
  });
  const most = (1 - 1 / players.length).toFixed(3);
  return [
    `${bold(`Game over in round ${result.rounds}`)}: ${cause}.`,
    dim(row(columns, 'Player')),
    ...rows,
    winText(winners, feat, voiceFor(names)),
    `Gini of wealth: ${measures.gini?.toFixed(3) ?? 'not defined'} (0 if all are equal, ${most} if one has everything).`,
  ];
}
