import type { GiniBounds } from '../inequality/group-bounds.js';
import type { AmongGames } from './among-games.js';
import { EVERYONE } from './groups.js';
import type { Measured, TableMeasures } from './measured.js';

type Row = Record<string, string | number | null>;

/** For a CSV file: a row for everyone, whose `group` is empty, and one for each group. */
export function rowsOf(measured: TableMeasures, games?: AmongGames): Row[] {
  const places = new Map(games?.places.map((place) => [place.name, place]));
  const rowOf = (
    group: string,
    { n, measures: { giniBounds, ...measures }, bounds = {}, intervals }: Measured & { measures: GiniBounds },
  ): Row => {
    const place = places.get(measured.groups.length > 0 ? group : EVERYONE);
    const errors = Object.entries(intervals).flatMap(([name, { se, ci95, warning }]) => [
      [`${name}_se`, se],
      [`${name}_ci95_low`, ci95?.[0] ?? null],
      [`${name}_ci95_high`, ci95?.[1] ?? null],
      [`${name}_warning`, warning ?? null],
    ]);
    const placed = games && { rounds: place?.rounds ?? null, percentile: place?.percentile ?? null };
    const caveats = {
      ...(giniBounds && { giniBounds_low: giniBounds[0], giniBounds_high: giniBounds[1] }),
      ...Object.fromEntries(Object.entries(bounds).map(([name, bound]) => [`${name}_bound`, bound])),
      ...(measured.notes.length > 0 && { note: measured.notes.join(' ') }),
    };
    return { formatVersion: 1, group, n, ...measures, ...placed, ...Object.fromEntries(errors), ...caveats };
  };
  return [rowOf('', measured), ...measured.groups.map((group) => rowOf(group.name, group))];
}
