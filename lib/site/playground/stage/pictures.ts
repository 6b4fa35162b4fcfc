import { FAINT, MUTED, PALETTE, translucent } from '../../../charts/drawing/style.js';
import { escapeText, shorten } from '../../../charts/drawing/text.js';
import { thinned } from '../../../charts/reading/numbers.js';
import { formatExact, formatNumber } from '../../../charts/wording/format.js';
import type { LorenzCurve } from '../../../inequality/lorenz.js';
import type { PlayerResult } from '../../../models/match.js';
import type { Band } from '../engine/band.js';
import type { Frame } from '../engine/film.js';
import { dollars } from '../outcome.js';
import type { Cast } from '../people.js';
import type { Picture } from './moving-plot.js';

const [BLUE, ORANGE] = PALETTE;
export const MOST_APART = 100;
const MOST_NAMED = 40;
const MOST_POINTS = 400;

const titled = (text: string): object => ({ title: { text, standoff: 4, font: { size: 12 } } });
const line = (color: string, width = 2): object => ({ mode: 'lines', line: { color, width, simplify: false } });
const filled = (fillcolor: string): object => ({ ...line(fillcolor, 0), fill: 'toself', fillcolor });
const dot = (color: string): object => ({ mode: 'markers', cliponaxis: false, marker: { color, size: 9 } });
const through = (points: (number | null)[][]): object => ({ x: points.map(([x]) => x), y: points.map(([, y]) => y) });

/** The next round number, so that an axis seldom changes. */
function roundedUp(size: number): number {
  if (size <= 0) return 0;
  const unit = 10 ** Math.floor(Math.log10(size));
  return unit * ([1, 1.5, 2, 3, 5, 7].find((step) => step * unit >= size) ?? 10);
}

/** Plotly would put ticks between whole numbers. */
function wholeTicks(last: number): object {
  return last <= 8 ? { dtick: 1 } : {};
}

function nameTicks(names: string[]): object {
  const ticktext = names.map((name) => escapeText(shorten(name, 11, 60)));
  return {
    tickvals: [...names.keys()],
    ticktext,
    tickfont: { size: 11 },
    autotickangles: [0, -45, -90],
    ticklabeloverflow: 'allow',
    automargin: 'height',
  };
}

export function wealthPicture({ wealth, round, reach }: Frame, players: PlayerResult[], cast: Cast): Picture {
  const { names, followed } = cast;
  const count = wealth.length;
  const half = count > MOST_APART ? 0.5 : 0.4;
  const bar = (seat: number): number[][] => [
    [seat - half, 0],
    [seat - half, wealth[seat]],
    [seat + half, wealth[seat]],
    [seat + half, 0],
  ];
  const seats = [...wealth.keys()];
  const outline = seats.flatMap((seat) => (count > MOST_APART ? bar(seat).slice(1, 3) : bar(seat)));
  const bankrupt = count > MOST_APART ? [] : seats.filter((seat) => (players[seat].bankruptIn ?? round + 1) <= round);
  const chosen = followed === null ? [] : [followed];
  const richest = wealth.indexOf(wealth.reduce((most, amount) => Math.max(most, amount)));
  return {
    traces: [
      { ...filled(BLUE), ...through([[-half, 0], ...outline, [count - 1 + half, 0]]) },
      { ...filled(ORANGE), ...through(chosen.flatMap(bar)) },
      {
        ...dot(MUTED),
        marker: { color: '#000000', symbol: 'x', size: count > 30 ? 5 : 8 },
        ...through(bankrupt.map((seat) => [seat, 0])),
      },
      { ...dot(ORANGE), ...through(chosen.map((seat) => [seat, wealth[seat]])) },
    ],
    x: {
      range: [-0.5, count - 0.5],
      showgrid: false,
      zeroline: false,
      ...(cast.hasNames && count <= MOST_NAMED
        ? nameTicks(names)
        : { ...titled('Player, in seat order'), ...(count <= 20 && { dtick: 1 }) }),
    },
    y: { ...titled('Dollars'), range: [-roundedUp(-reach[0]), roundedUp(reach[1]) || 1] },
    alt: `Wealth by player in round ${formatExact(round)}. ${names[richest]} has the most, ${dollars(wealth[richest])}.`,
  };
}

/** `rank` is the followed player's place on the curve, from 1 for the poorest. */
export function lorenzPicture(curve: LorenzCurve | null, gini: number | null, rank: number | null): Picture {
  const points = thinned(curve ?? [], MOST_POINTS);
  const lowest = Math.min(0, ...points.map(([, share]) => share));
  const percent = { tickformat: '.0%', ...(lowest > -0.5 && { dtick: 0.25 }) };
  return {
    traces: [
      { mode: 'lines', line: { color: MUTED, width: 1.5, dash: 'dash' }, x: [0, 1], y: [0, 1] },
      { ...line(BLUE, 2.5), fill: 'tonexty', fillcolor: translucent(BLUE), ...through(points) },
      { ...dot(ORANGE), ...through(curve && rank !== null ? [curve[rank]] : []) },
    ],
    x: { ...titled('Share of players, poorest first'), tickformat: '.0%', dtick: 0.25, range: [0, 1] },
    y: { ...titled('Share of all wealth'), ...percent, range: [-roundedUp(-lowest), 1] },
    alt: curve
      ? `Lorenz curve, with a Gini of ${formatNumber(gini)}.`
      : 'No Lorenz curve, as there is no wealth to share.',
  };
}

export function giniPicture(frames: Frame[], now: number, giniNow: number | null, band: Band | null): Picture {
  const past = frames.slice(0, now + 1).flatMap(({ round, gini }) => (gini === undefined ? [] : [[round, gini]]));
  if (frames[now].gini === undefined) past.push([frames[now].round, giniNow]);
  const around = band?.points ?? [];
  const edge = [
    ...around.map(({ round, high }) => [round, high]),
    ...around.map(({ round, low }) => [round, low]).reverse(),
  ];
  const last = frames[frames.length - 1].round;
  const highest = Math.max(1, ...frames.map(({ gini }) => gini ?? 0));
  const [first, present] = [past[0], past[past.length - 1]].map(
    ([round, gini]) => `${formatNumber(gini)} in round ${formatExact(round ?? 0)}`,
  );
  return {
    traces: [
      { ...filled(translucent(FAINT, 0.45)), ...through(edge) },
      { ...line(BLUE), ...through(past) },
      { ...dot(BLUE), ...through(past.slice(-1)) },
    ],
    x: { ...titled('Round'), range: [0, last], ...wholeTicks(last) },
    y: { ...titled('Gini coefficient'), range: [0, roundedUp(highest)], ...(highest === 1 && { dtick: 0.2 }) },
    alt: `Gini by round, from ${first} to ${present}.`,
  };
}
