import { streamSeed } from '../dice/seed.js';
import { type Columns, type Rows, traitsOf, wealthOf } from './collectors/rows.js';
import { seatedGame } from './planning/own-code.js';
import type { Plan } from './planning/plan.js';
import { rotatedRules } from './playing/rotation.js';
import type { AnyGameRow } from './result.js';

/** Unpacks the rows of a chunk that begins at game `firstGame` of `cell`. */
export function* gameRows(plan: Plan, cell: number, firstGame: number, rows: Rows): Generator<AnyGameRow> {
  // A copy, so that setting an option in a row cannot change later games.
  const rules = { ...plan.cells[cell].rules };
  const { rotateSeats, detailedRows, atRounds } = plan.request;
  const { model } = seatedGame(rules, plan.code);
  for (let index = 0; index < rows.rounds.length; index++) {
    const game = firstGame + index;
    const row: AnyGameRow = {
      cell,
      spec: rotateSeats ? rotatedRules(model, rules, game) : rules,
      game,
      seed: streamSeed(plan.seed, game),
      endedBy: rows.endedBy[index],
      rounds: rows.rounds[index],
      measures: measuresOf(rows, index),
    };
    if (detailedRows) {
      row.wealth = wealthOf(rows, index, rules.players);
      if (rows.traits) row.traits = traitsOf(rows, index);
      row.atRounds = rows.atRounds?.map((columns, stop) => ({
        round: atRounds[stop],
        measures: measuresOf(columns, index),
        wealth: wealthOf(columns, index, rules.players),
      }));
    }
    yield row;
  }
}

function measuresOf({ measures }: Columns, index: number): AnyGameRow['measures'] {
  const values: Record<string, number | null> = {};
  for (const name in measures) values[name] = measures[name][index];
  return values as AnyGameRow['measures'];
}
