import { sweep } from '../../experiments.js';
import type { AnyResult } from '../../game/result.js';
import { counted } from '../../input/text.js';
import { progressLine } from '../../sweep/progress.js';
import { button, element, menu } from '../forms/dom.js';
import { withoutHumans } from './engine/stand-ins.js';
import { placingView } from './placing.js';

const COUNTS = [100, 1000, 10_000];

/** Plays the same rules on other dice, in this browser, and shows where the game falls among those. */
export function manyGamesView(game: AnyResult, replaced: AbortSignal): HTMLElement {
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
    const { base, standIn } = withoutHumans(game.spec);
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
