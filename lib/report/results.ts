import type { LorenzData } from '../charts/lorenz/lorenz.js';
import { isMeasuredCurve, type MeasuredCurve } from '../charts/lorenz/own-data.js';
import { type Cells, cellsOf, checkAwaited, isSweepData } from '../charts/reading/cells.js';
import { isGame } from '../charts/reading/game.js';
import { isList, isRecord } from '../charts/reading/numbers.js';
import { labelsOf } from '../charts/wording/cell-words.js';
import type { AnyResult } from '../game/result.js';
import { distributionOf } from '../inequality/distribution.js';
import { type Bound, type GiniBounds, measureGroups } from '../inequality/group-bounds.js';
import { type GroupedData, groupsOf } from '../inequality/grouped.js';
import { measureOf } from '../inequality/measure.js';
import { badValue } from '../input/validate.js';
import type { Bootstrap } from '../statistics/bootstrap.js';
import type { Interval } from '../statistics/estimate.js';
import { ALL_GROUPS, type Amounts, checkedPeople, groupsIn, withEveryone } from './groups.js';

/** Anything that has a Gini. A number is one, and is taken as it stands. */
export type Result =
  Amounts | GroupedData | MeasuredCurve | Pick<AnyResult, 'players' | 'spec' | 'measures'> | Cells | Bootstrap | number;

/** A result, made fit to set beside a country. */
export interface Entry extends GiniBounds {
  name: string;
  /** Corrected for the number of people, if that is known. Null if the total is not above zero, or there is only one person. */
  gini: number | null;
  ci95: Interval | null;
  /** For grouped data: how the true Gini stands to `gini`. */
  bound?: Bound;
  /** Why it is not corrected, where a reader must be told. */
  note?: string;
  isGame: boolean;
  curve?: LorenzData;
}

const MOST_GROUPS = 12;
const ALLOWED =
  'a game, a sweep, a table, a list of amounts, shares, brackets, a Gini or its bootstrap, or an object of those by name';

export function entriesOf(results: Result | Readonly<Record<string, Result>>): Entry[] {
  const lone = entriesFor('', results);
  const named = !lone && isRecord(results) ? Object.entries(results) : [];
  if (!lone && named.length === 0) throw badValue('results', ALLOWED, results);
  return (
    lone ??
    named.flatMap(([name, result]) => {
      const entries = entriesFor(name, result);
      if (entries === null) throw badValue(`results[${JSON.stringify(name)}]`, ALLOWED, result);
      return entries;
    })
  );
}

function entriesFor(name: string, result: unknown): Entry[] | null {
  checkAwaited(result);
  const joined = (part: string, fallback: string): string => [name, part].filter(Boolean).join(', ') || fallback;
  if (typeof result === 'number') {
    if (!(result >= 0 && result < 2)) throw badValue(name || 'results', 'a Gini as a fraction, such as 0.465', result);
    return [{ name: joined('', 'Your result'), gini: result, ci95: null, isGame: false }];
  }
  if (isGame(result)) {
    return [
      { name: joined('', 'This game'), gini: result.measures.giniCorrected, ci95: null, isGame: true, curve: result },
    ];
  }
  if (isSweepData(result) && (Array.isArray(result) || 'cells' in result || 'stats' in result)) {
    const cells = cellsOf(result);
    return labelsOf(cells).map((label, index) => {
      const { spec, stats, lorenz } = cells[index];
      const curve = lorenz && cells[index];
      return {
        name: joined(label, 'These games'),
        ...corrected(stats.gini.mean, stats.gini.ci95, spec.players),
        isGame: true,
        curve,
      };
    });
  }
  if (isRecord(result) && result.measure === 'gini' && 'resamples' in result) {
    const { value, ci95, n } = result as unknown as Bootstrap;
    return [{ name: joined('', 'Your data'), ...corrected(value, ci95, n), isGame: false }];
  }
  const curve = result as LorenzData;
  if (isMeasuredCurve(result)) return [{ name: joined('', 'Your data'), ...entryOfMeasures(result), curve }];
  const grouped = groupsOf(result);
  if (!grouped && !isList(result) && !(isRecord(result) && isList(result.values))) return null;
  if (grouped?.published !== undefined) {
    const note = 'A published Gini is taken as it stands';
    return [{ name: joined('', 'Your data'), gini: grouped.published, ci95: null, isGame: false, note, curve }];
  }
  const people = checkedPeople(result as Amounts);
  const groups = groupsIn(people);
  const shown = groups.length > 1 && groups.length <= MOST_GROUPS ? groups : [];
  const samples = withEveryone<Pick<typeof people, 'values' | 'weights'>>(
    people,
    shown.map((group) => [group.name, group]),
  );
  return samples.map(([label, { values, weights }], index) => {
    const who = joined(index > 0 ? label : shown.length > 0 ? ALL_GROUPS : '', 'Your data');
    if (grouped) {
      const { measures, bounds } = measureGroups(index === 0 ? grouped : { values, weights });
      return { name: who, ...entryOfMeasures({ ...measures, bounds }), ...(index === 0 && { curve }) };
    }
    const distribution = distributionOf(values, { weights });
    // Fractional weights come from a survey, which stands for a population too large to need correcting.
    const gini = measureOf(
      distribution,
      weights?.some((weight) => !Number.isInteger(weight)) ? 'gini' : 'giniCorrected',
    );
    return {
      name: who,
      gini,
      ci95: null,
      isGame: false,
      ...(index === 0 && { curve: { values, weights } }),
    };
  });
}

const UNCORRECTED = {
  floor: 'A Gini from groups is a lower bound, and is not corrected for their number',
  range: 'A Gini from brackets lies between two bounds, and is not corrected for their number',
  estimate: "A Gini from brackets' midpoints is an estimate, and a lower bound only if those are the true means",
};

function entryOfMeasures(
  measured: Omit<MeasuredCurve, 'lorenz'> & { giniCorrected?: number | null },
): Omit<Entry, 'name'> {
  const { gini, giniCorrected, giniBounds, bounds } = measured;
  const bound = bounds?.gini;
  if (bound === undefined) return { gini: giniCorrected ?? gini, ci95: null, isGame: false };
  const note = UNCORRECTED[giniBounds ? 'range' : bound === 'about' ? 'estimate' : 'floor'];
  return { gini, ci95: null, bound, ...(giniBounds && { giniBounds }), note, isGame: false };
}

/** Among n people the Gini cannot pass (n - 1) / n, so it is scaled to reach 1, as a country's can. */
function corrected(gini: number | null, ci95: Interval | null, people: number): Pick<Entry, 'gini' | 'ci95'> {
  if (gini === null || people < 2) return { gini: null, ci95: null };
  const factor = people / (people - 1);
  return { gini: gini * factor, ci95: ci95 && [ci95[0] * factor, ci95[1] * factor] };
}
