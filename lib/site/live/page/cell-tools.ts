import { button, element } from '../../forms/dom.js';

export type CellAction = 'code' | 'markdown' | 'up' | 'down' | 'delete';

const TOOLS: [action: CellAction, sign: string, words: (name: string) => string][] = [
  ['code', '+ Code', (name) => `Add code below ${name}`],
  ['markdown', '+ Text', (name) => `Add text below ${name}`],
  ['up', '↑', (name) => `Move ${name} up`],
  ['down', '↓', (name) => `Move ${name} down`],
  ['delete', '✕', (name) => `Delete ${name}`],
];

export interface CellTools {
  element: HTMLElement;
  setName(name: string): void;
}

/** The row under a cell. `first` are buttons of the cell's own. */
export function createCellTools(first: HTMLElement[], act: (action: CellAction) => void): CellTools {
  const buttons = TOOLS.map(([action, sign]) => button(sign, () => act(action)));
  return {
    element: element('div', { class: 'cell-tools' }, ...first, ...buttons),
    setName(name) {
      for (const [index, [, , words]] of TOOLS.entries()) {
        Object.assign(buttons[index], { ariaLabel: words(name), title: words(name) });
      }
    },
  };
}
