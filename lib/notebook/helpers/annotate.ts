import * as v from 'valibot';
import { FONT } from '../../charts/drawing/style.js';
import { escapeText, wrap } from '../../charts/drawing/text.js';
import type { Figure } from '../../charts/figure.js';
import { pointOf, type Value } from '../../charts/reading/estimate.js';
import { extent } from '../../charts/reading/numbers.js';
import { sentences } from '../../charts/wording/format.js';
import { badValue, field, nameField, validate } from '../../input/validate.js';

/** Words with an arrow to one point. `x` and `y` are as the reader sees them: across, and up. */
export interface Annotation {
  x: Value;
  y: Value;
  text: string;
  /** Where the words stand. The default is towards the middle of the chart. */
  side?: 'left' | 'right' | 'above' | 'below';
}

const PLACES = {
  left: { ax: -36, ay: 0, xanchor: 'right' },
  right: { ax: 36, ay: 0, xanchor: 'left' },
  above: { ax: 0, ay: -60, yanchor: 'bottom' },
  below: { ax: 0, ay: 60, yanchor: 'top' },
};
const FIELDS = { x: v.any(), y: v.any(), text: field(v.string(), 'text'), side: nameField(Object.keys(PLACES)) };
/** In pixels: a third of a phone's screen. */
const WIDEST = 130;

/**
 * A copy of a figure with notes on it, which join its alt text too.
 *
 * @example
 * const game = play();
 * annotate(lorenzChart(game), { x: 0.5, y: game.measures.bottom50Share, text: 'The poorer half' })
 */
export function annotate(figure: Figure, ...notes: Annotation[]): Figure {
  if (!Array.isArray(figure?.data) || !figure.layout) throw badValue('figure', 'a chart', figure);
  const drawn = notes.map((note) => drawNote(figure, validate<Annotation>(FIELDS, note, 'an annotation')));
  const annotations = [...((figure.layout.annotations ?? []) as object[]), ...drawn];
  const alt = figure.alt && sentences([figure.alt, ...notes.map(({ text }) => `Marked: ${text}`)]);
  return { ...figure, layout: { ...figure.layout, annotations }, ...(alt && { alt }) };
}

function drawNote(figure: Figure, note: Annotation): object {
  if (!note.text) throw badValue('text', 'some words', note.text);
  const [x, y] = (['x', 'y'] as const).map((key) => {
    const place = placeOn(figure, key, pointOf(note[key], key).y ?? Number.NaN);
    if (!Number.isFinite(place)) throw badValue(key, 'a number, and above zero on a log scale', note[key]);
    return place;
  });
  const places = figure.data.flatMap((trace) => trace.x as number[]).map((value) => placeOn(figure, 'x', value));
  const [least, greatest] = extent(places.filter(Number.isFinite));
  const isOnRight = x > (least + greatest) / 2;
  return {
    x,
    y,
    text: wrap(escapeText(note.text), FONT.size, WIDEST).join('<br>'),
    // Words above or below a point run towards the middle, so that they stay on the chart.
    xanchor: isOnRight ? 'right' : 'left',
    ...PLACES[note.side ?? (isOnRight ? 'left' : 'right')],
    arrowhead: 2,
    arrowwidth: 1,
    standoff: 4,
    bgcolor: 'rgba(255,255,255,0.85)',
  };
}

/** Plotly places a note on a log axis by its exponent. */
function placeOn({ layout }: Figure, key: 'x' | 'y', value: number): number {
  return Object(layout[`${key}axis`]).type === 'log' ? Math.log10(value) : value;
}
