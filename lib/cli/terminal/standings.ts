import type { AnyResult } from '../../game/result.js';
import { listed, money } from '../../input/text.js';
import { ROUND_LIMIT } from '../../models/endings.js';
import { endingWords } from '../../models/lookup.js';
import type { PlayerResult } from '../../models/match.js';
import type { Table } from './table.js';
import { bold, dim, nameOf, voiceFor } from './text.js';

export function standingsScreen({ model, state, names }: Table, result: AnyResult): string[] {
  const { players, winners, measures } = result;
  const { words, isOut } = model.declared;
  const { cause, feat } = words.ending?.(state, voiceFor(names)) ?? plainEnding(String(state.endedBy));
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
    `${listed(winners.map((id) => nameOf(names, id)))} ${winners.length === 1 ? 'wins' : 'share the win'}, ${feat}.`,
    `Gini of wealth: ${measures.gini?.toFixed(3) ?? 'not defined'} (0 if all are equal, ${most} if one has everything).`,
  ];
}

function plainEnding(ending: string): { cause: string; feat: string } {
  const cause = ending in ROUND_LIMIT ? 'that was the last round' : endingWords(ending).meaning;
  return { cause, feat: 'with the most wealth' };
}
