import * as v from 'valibot';
import { distinct } from '../charts/reading/numbers.js';
import type { People } from '../data/people.js';
import { gini } from '../inequality/gini.js';
import { InputError } from '../input/input-error.js';
import { counted } from '../input/text.js';
import { allowedBy, describe } from '../input/validate.js';
import type { Model } from '../models/model.js';
import type { Quantiles } from '../statistics/estimate.js';
import { EVERYONE, groupsIn } from './groups.js';

/** A group, as one game that people played. */
export interface Played {
  name: string;
  players: number;
  rounds: number;
  gini: number;
}

export interface PlaceAmongGames extends Played {
  /** From 0 to 100: the share of simulated games with a lower Gini, where a tie counts half. */
  percentile: number;
  /** Of the simulated games' Ginis. */
  simulated: Quantiles;
}

/** The groups that `model` could have played, and a sentence on those that it could not. */
export function playedIn(
  people: People,
  given: number | undefined,
  model: Model,
): { played: Played[]; unplaced: string[] } {
  if (people.weights) throw new InputError('weights', 'Players of a game count once each, so leave out the weights.');
  const groups = people.groups
    ? groupsIn(people)
    : [{ name: EVERYONE, values: people.values, rows: [...people.values.keys()] }];
  const { schema } = model.options.players;
  const [played, faults]: [Played[], string[]] = [[], []];
  for (const { name, values, rows } of groups) {
    const who = people.groups ? `The group ${describe(name)}` : 'The table';
    const [rounds, other] = given ? [given] : distinct(rows.flatMap((row) => people.rounds?.[row] ?? []));
    if (rounds === undefined) {
      const lacks = people.rounds ? `${who} has no count of rounds.` : 'Say how many rounds were played, with rounds.';
      throw new InputError('rounds', `${lacks} A round is one turn for each player.`);
    }
    if (other !== undefined) throw new InputError('rounds', `${who} has two counts of rounds: ${rounds} and ${other}.`);
    const value = gini(values);
    if (!v.is(schema, values.length)) {
      faults.push(
        `${who} has ${counted(values.length, 'player')}, and the ${model.name} game takes ${allowedBy(schema)}.`,
      );
    } else if (value === null) faults.push(`${who} has no Gini, since its total is not above zero.`);
    else played.push({ name, players: values.length, rounds, gini: value });
  }
  if (played.length === 0) {
    const advice = people.groups ? '' : ' If they played at several tables, group them by table.';
    throw new InputError('by', `${faults[0]}${advice}`);
  }
  const rest = faults.length > 3 ? [`Nor are ${counted(faults.length - 3, 'more group')}.`] : [];
  return { played, unplaced: [...faults.slice(0, 3).map((fault) => `${fault} It is not placed.`), ...rest] };
}
