import type { Line } from '../charts/drawing/marks.js';
import { plot } from '../charts/drawing/plot.js';
import type { Figure, Table } from '../charts/figure.js';
import { table } from '../charts/tables/table.js';
import { histogram } from '../charts/values/histogram.js';
import { formatNumber } from '../charts/wording/format.js';
import { labelOfGroup } from '../charts/wording/names.js';
import { MEASURES } from '../inequality/measure.js';
import { counted } from '../input/text.js';
import { EVERYONE } from './groups.js';
import type { PlaceAmongGames } from './played.js';

const MOST_ROWS = 30;

/** Whole, since a few thousand games tell no more, and never 0 or 100, which they cannot show. */
function shown(percentile: number): string {
  return percentile < 1 ? 'under 1' : percentile > 99 ? 'over 99' : String(Math.round(percentile));
}

function findingOf(places: PlaceAmongGames[]): string {
  if (places.length === 1) {
    const [{ percentile }] = places;
    if (percentile < 1) return 'More equal than nearly all simulated games';
    return `More unequal than ${shown(percentile)}% of simulated games`;
  }
  const usual = places.filter(({ percentile }) => Math.abs(percentile - 50) <= 47.5).length;
  const howMany = usual < places.length ? `${usual} of ${places.length}` : usual === 2 ? 'Both' : `All ${usual}`;
  return `${howMany} groups ${usual === 1 ? 'falls' : 'fall'} within the middle 95% of simulated games`;
}

export function gamesVerdict(places: PlaceAmongGames[], rules: string): string {
  return `${findingOf(places)} ${rules}.`;
}

export function gamesTable(places: PlaceAmongGames[], notes: string): Table {
  const rows = places.map(({ name, players, rounds, gini, percentile, simulated }) => ({
    Who: labelOfGroup(name),
    Players: players,
    Rounds: rounds,
    Gini: gini,
    Percentile: shown(percentile),
    'Middle 95% of games': `${formatNumber(simulated.p2_5)} to ${formatNumber(simulated.p97_5)}`,
  }));
  const made = table(rows, { title: `The percentile is the share of games with a lower Gini. ${notes}` });
  return { ...made, columns: made.columns.map(({ label }, index) => ({ label, align: index > 0 ? 'right' : 'left' })) };
}

/** A lone group is set on the histogram of `ginis`, and several each beside the spread of their own games. */
export function gamesFigure(places: PlaceAmongGames[], ginis: (number | null)[], rules: string): Figure {
  const { label } = MEASURES.gini;
  if (places.length === 1) {
    const [{ name, gini }] = places;
    return histogram(ginis, {
      title: findingOf(places),
      subtitle: `Simulated ${rules}`,
      xLabel: label,
      bins: 40,
      references: [{ x: gini, label: name === EVERYONE ? 'Your table' : labelOfGroup(name) }],
    });
  }
  const drawn = places.slice(0, MOST_ROWS);
  const x = drawn.map(({ name }) => labelOfGroup(name));
  const spreads = drawn.map(({ simulated: { p2_5, p50, p97_5 } }) => ({
    y: p50,
    interval: [p2_5, p97_5] as [number, number],
  }));
  const lines: Line[] = [
    { name: 'Simulated: median and middle 95%', x, points: spreads, style: 'markers' },
    { name: 'Played', x, points: drawn.map(({ gini }) => ({ y: gini })), style: 'markers' },
  ];
  return plot(lines, {
    title: findingOf(places),
    yLabel: label,
    notes: [
      `${counted(ginis.length, 'simulated game')} ${rules}`,
      places.length > MOST_ROWS && `Only the first ${MOST_ROWS} groups are drawn`,
    ],
  });
}
