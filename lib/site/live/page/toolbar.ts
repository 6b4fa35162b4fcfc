import { button, element } from '../../forms/dom.js';

export interface Toolbar {
  element: HTMLElement;
  show(status: string, progress: string, isRunning: boolean): void;
  warn(text: string): void;
}

/** The bar that stays at the foot of the window, with a button for each action. */
export function createToolbar(
  actions: Record<'Run all' | 'Stop' | 'Reset' | 'Share' | 'Download', () => void>,
): Toolbar {
  const buttons = Object.fromEntries(Object.entries(actions).map(([label, act]) => [label, button(label, act)]));
  const warning = element('p', { class: 'fault', role: 'alert' });
  const [status, progress] = [element('span', { role: 'status' }), element('span')];
  return {
    element: element(
      'section',
      { class: 'live-bar', 'aria-label': 'Run the notebook' },
      warning,
      element('p', {}, status, ' ', progress),
      element('div', {}, ...Object.values(buttons)),
    ),
    warn(text) {
      if (warning.textContent !== text) warning.textContent = text;
    },
    show(text, line, isRunning) {
      // A screen reader says the status at each change, and so the progress is kept out of it.
      if (status.textContent !== text) status.textContent = text;
      progress.textContent = line.match(/\d+%/)?.[0] ?? '';
      // A button that is really disabled would drop the keyboard's focus.
      buttons.Stop.setAttribute('aria-disabled', String(!isRunning));
    },
  };
}
