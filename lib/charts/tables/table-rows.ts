import type { AnyResult } from '../../game/result.js';
import { gameWords } from '../../models/lookup.js';
import type { StatName } from '../../sweep/result.js';
import { describeCells, type GroupedCell, optionOf, variedOptions } from '../reading/cells.js';
import { describeGame } from '../reading/game.js';
import {
  caveatsOf,
  isPercent,
  isStat,
  pointOfCell,
  type Quantity,
  quantityLabel,
  summaryOf,
} from '../reading/quantity.js';
import { endingsIn } from '../sweeps/endings.js';
import { formatNumber } from '../wording/format.js';
import { optionLabel, optionValue, STAT_LABELS } from '../wording/names.js';

/** A table before its values become text. A row lacks the keys that do not apply to it. */
export interface Sheet {
  rows: Record<string, unknown>[];
  notes: (string | false)[];
  /** The columns to show as percentages. */
  percent: string[];
  /** The rows are the user's own, so a number may be a year. */
  isUsers?: boolean;
}

export function sheetOfGame(game: AnyResult): Sheet {
  const { assets, holdings } = gameWords(game.spec.game);
  const rows = game.players.map(({ id, position, balance, wealth, properties, bankruptIn }) => ({
    Player: id,
    ...(holdings && { Square: position, [holdings]: properties.length }),
    [assets ? 'Cash ($)' : 'Balance ($)']: balance,
    ...(assets && { 'Wealth ($)': wealth }),
    Outcome: [
      game.winners.includes(id) && 'richest',
      bankruptIn !== null && `bankrupt in round ${formatNumber(bankruptIn)}`,
    ]
      .filter(Boolean)
      .join(', '),
  }));
  const { gini, maxOverMean } = game.measures;
  const measures = `Gini ${formatNumber(gini)}, richest ÷ mean ${formatNumber(maxOverMean)}`;
  return { rows, notes: [describeGame(game), measures], percent: [] };
}

export function sheetOfCells(cells: GroupedCell[], measures?: readonly Quantity[]): Sheet {
  const isComparison = cells.some(({ difference }) => difference);
  const quantities = [...(measures ?? usualQuantities(cells, isComparison))];
  const options = variedOptions(cells);
  const changeIn = (stat: StatName): string => `${STAT_LABELS[stat]}: change`;
  const rows = cells.map((cell) => {
    const row: Sheet['rows'][number] = {};
    for (const option of options) {
      const value = optionOf(cell, option);
      row[optionLabel(option)] = typeof value === 'number' ? value : optionValue(value);
    }
    for (const quantity of quantities) {
      const label = quantityLabel(quantity);
      const { y, interval } = pointOfCell(cell, quantity);
      row[label] = { mean: y, ci95: interval };
      if (isComparison && isStat(quantity))
        row[changeIn(quantity)] = cell.difference && summaryOf(cell.difference, quantity);
    }
    return row;
  });
  const shares = quantities.filter(isPercent);
  return {
    rows,
    notes: [
      describeCells(cells, 'row'),
      'Means, with 95% intervals in brackets',
      isComparison && 'A change is from the baseline, game by game on the same dice',
      ...caveatsOf(cells, quantities),
    ],
    percent: [...shares.map(quantityLabel), ...shares.filter(isStat).map(changeIn)],
  };
}

/** All that the sweep computed. A comparison takes two columns for each, so it keeps to the Gini. */
function usualQuantities(cells: GroupedCell[], isComparison: boolean): Quantity[] {
  if (isComparison) return ['gini'];
  const stats = Object.keys(STAT_LABELS).filter((stat) => cells.every(({ stats }) => stat in stats));
  return endingsIn(cells).length > 1 && endingsIn(cells).includes('round-limit') ? [...stats, 'ended'] : stats;
}
