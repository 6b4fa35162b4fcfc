import { sweep } from '../../experiments.js';
import type { AnyResult } from '../../game/result.js';
import { counted } from '../../input/text.js';
import { defaultOf } from '../../input/validate.js';
import type { Model } from '../../models/model.js';
import { progressLine } from '../../sweep/progress.js';
import type { SweepSpec } from '../../sweep/spec.js';
import { button, element, menu } from '../forms/dom.js';
import type { Values } from '../forms/rules-form.js';
import { placingView } from './placing.js';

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
  replaced.addEventListener('abort', () => running?.abort());

  async function run(signal: AbortSignal): Promise<void> {
    const ginis: (number | null)[] = [];
    const lengths: number[] = [];
    const { base, standIn } = withoutHumans(model, game);
    const { cells } = await sweep(
      { base, games: Number(count.value) },
      {
        signal,
        onGame: ({ measures, rounds }) => {
          ginis.push(measures.gini);
          lengths.push(rounds);
        },
        onProgress: (report) => Object.assign(progress, { textContent: progressLine(report) }),
      },
    );
    output.replaceChildren(
      ...placingView('gini', game.measures.gini, ginis, cells[0].stats.gini),
      ...placingView('rounds', game.rounds, lengths, cells[0].stats.rounds),
      standIn ? element('p', {}, `In those games, the ${standIn} bot took each human seat.`) : '',
    );
  }

  const toggle = button(START, async ({ detail }) => {
    // The second half of a double click would stop what the first began.
    if (detail > 1) return;
    if (running) return running.abort();
    running = new AbortController();
    const { signal } = running;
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
