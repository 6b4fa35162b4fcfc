import { histogram } from '../../charts/values/histogram.js';
import { counted, formatEstimate, formatNumber, sentences } from '../../charts/wording/format.js';
import { STAT_LABELS } from '../../charts/wording/names.js';
import { sweep } from '../../experiments.js';
import type { AnyResult } from '../../game/result.js';
import { defaultOf } from '../../input/validate.js';
import type { Model } from '../../models/model.js';
import { progressLine } from '../../sweep/progress.js';
import type { Cell } from '../../sweep/result.js';
import type { SweepSpec } from '../../sweep/spec.js';
import type { Values } from './address.js';
import { button, element, figuresView, menu } from './dom.js';

const COUNTS = [100, 1000, 10_000];

/** Plays the same rules on other dice, in this browser, and shows where the game falls among those. */
export function manyGamesView(model: Model, game: AnyResult, replaced: AbortSignal): HTMLElement {
  const count = menu(
    'games',
    COUNTS.map((games) => [String(games), counted(games, 'game')]),
  );
  count.selectedIndex = 1;
  count.ariaLabel = 'How many games';
  const progress = element('p', { class: 'hint progress' });
  const output = element('div', { id: 'many-result', 'aria-live': 'polite' });
  const START = 'Play many games';
  let running: AbortController | null = null;

  async function run(signal: AbortSignal): Promise<void> {
    const ginis: (number | null)[] = [];
    const { base, standIn } = withoutHumans(model, game);
    const { cells } = await sweep(
      { base, games: Number(count.value) },
      {
        signal,
        onGame: ({ measures }) => ginis.push(measures.gini),
        onProgress: (report) => Object.assign(progress, { textContent: progressLine(report) }),
      },
    );
    const text = sentences([placeText(game, cells[0], ginis), standIn && `The ${standIn} bot took each human seat`]);
    output.replaceChildren(element('p', {}, text), ...chartOf(game, ginis));
  }

  const toggle = button(START, async ({ detail }) => {
    // The second half of a double click would stop what the first began.
    if (detail > 1) return;
    if (running) return running.abort();
    running = new AbortController();
    const signal = AbortSignal.any([running.signal, replaced]);
    toggle.textContent = 'Stop';
    progress.textContent = 'Starting…';
    await run(signal).catch((error) => {
      output.replaceChildren(signal.aborted ? 'Stopped.' : element('p', { class: 'error' }, error.message));
    });
    running = null;
    toggle.textContent = START;
    progress.textContent = '';
  });
  return element(
    'section',
    { class: 'notice', 'aria-label': 'Many games' },
    element('p', {}, 'Was this game typical? Play the same rules with other dice, here in your browser.'),
    element('p', { class: 'actions' }, count, toggle),
    progress,
    output,
  );
}

/** A sweep has no humans, so the game's default bot takes their seats. */
function withoutHumans(model: Model, { spec }: AnyResult): { base: SweepSpec['base']; standIn?: string } {
  const { choices: _, ...base }: Values = { ...spec };
  const seats = [base.strategies].flat();
  if (!seats.includes('human')) return { base };
  const standIn = defaultOf(model.options.strategies.schema) as string;
  const strategies = seats.length === 1 ? standIn : seats.map((seat) => (seat === 'human' ? standIn : String(seat)));
  return { base: { ...base, strategies }, standIn };
}

function placeText({ measures: { gini } }: AnyResult, { stats }: Cell, ginis: (number | null)[]): string {
  const { n, mean, ci95 } = stats.gini;
  if (n === 0) return 'None of these games ends with wealth to measure';
  const games = counted(n, 'game') + (n < ginis.length ? ' that have one' : '');
  if (gini === null) return `This game has no Gini. The mean of the ${games} is ${formatEstimate(mean, ci95)}`;
  const share = (isCounted: (gap: number) => boolean): string =>
    formatNumber(ginis.filter((other) => other !== null && isCounted(gini - other)).length / n, true);
  // A sweep sums in another order, so equal games can differ in the last digit.
  const [above, same] = [share((gap) => gap > 1e-9), share((gap) => Math.abs(gap) <= 1e-9)];
  return sentences([
    `This game's Gini of ${formatNumber(gini)} is higher than in ${above} of the ${games}` +
      (same === '0%' ? '' : `, and the same as in ${same}`),
    `Their mean, with its 95% interval, is ${formatEstimate(mean, ci95)}`,
  ]);
}

function chartOf({ measures: { gini } }: AnyResult, ginis: (number | null)[]): HTMLElement[] {
  if (ginis.every((value) => value === null)) return [];
  const references = gini === null ? [] : [{ x: gini, label: 'This game' }];
  return [figuresView([histogram(ginis, { xLabel: STAT_LABELS.gini, references })])];
}
