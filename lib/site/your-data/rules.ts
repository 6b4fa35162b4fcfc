import { capitalised } from '../../input/text.js';
import { defaultOf } from '../../input/validate.js';
import { BUILT_IN, modelFor } from '../../models/lookup.js';
import { USUAL_GAME } from '../../report/among-games.js';
import { byId, element, tickBox } from '../forms/dom.js';

/** Fills the menu of games, with a box for each rule that is on or off. The function returned reads them. */
export function offerRules(): () => Record<string, unknown> {
  const menu = byId<HTMLSelectElement>('game');
  let ticks: { key: string; usual: unknown; box: HTMLInputElement; view: HTMLElement }[] = [];
  const showRules = (): void => {
    const { about, options } = modelFor(menu.value);
    ticks = Object.entries(options)
      .filter(([, { schema }]) => typeof defaultOf(schema) === 'boolean')
      .map(([key, { schema, label }]) => ({ key, usual: defaultOf(schema), ...tickBox(label) }));
    for (const { box, usual } of ticks) box.checked = usual === true;
    byId('game-hint').textContent = about;
    byId('house-rules').replaceChildren(...ticks.map(({ view }) => view));
  };
  menu.append(...BUILT_IN.map(({ name }) => element('option', { value: name }, capitalised(name))));
  menu.value = USUAL_GAME;
  menu.addEventListener('change', showRules);
  showRules();
  return () => {
    const changed = ticks.filter(({ box, usual }) => box.checked !== usual);
    return { game: menu.value, ...Object.fromEntries(changed.map(({ key, box }) => [key, box.checked])) };
  };
}
