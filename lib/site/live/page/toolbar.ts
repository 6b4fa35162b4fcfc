import { element } from '../../forms/dom.js';

export interface Toolbar {
  element: HTMLElement;
  show(status: string, progress: string, isRunning: boolean): void;
}

/** The bar that stays at the foot of the window, with a button for each action. */
export function createToolbar(actions: Record<'Run all' | 'Stop' | 'Reset' | 'Download', () => void>): Toolbar {
  const buttons = Object.entries(actions).map(([label, act]) => {
    const button = element('button', { type: 'button' }, label);
    button.addEventListener('click', act);
    return [label, button] as const;
  });
  const stop = Object.fromEntries(buttons).Stop;
  const [status, progress] = [element('span', { role: 'status' }), element('span')];
  const row = element('div', {}, ...buttons.map(([, button]) => button));
  return {
    element: element(
      'section',
      { class: 'live-bar', 'aria-label': 'Run the notebook' },
      element('p', {}, status, ' ', progress),
      row,
    ),
    show(text, line, isRunning) {
      // A screen reader says the status at each change, and so the progress is kept out of it.
      if (status.textContent !== text) status.textContent = text;
      progress.textContent = line.match(/\d+%/)?.[0] ?? '';
      // A button that is really disabled would drop the keyboard's focus.
      stop.setAttribute('aria-disabled', String(!isRunning));
    },
  };
}
