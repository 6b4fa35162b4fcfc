import { shapeOf } from '../../input/shape.js';
import { defaultOf } from '../../input/validate.js';
import type { Model } from '../../models/model.js';
import { type Control, notesFor } from './controls.js';
import { element } from './dom.js';
import { menuEntry } from './entries.js';

/** A menu of bots for each seat, as many as `count` says, and a line on each bot. */
export function seatsControl(key: string, model: Model, count: () => number | undefined): Control {
  const option = model.options[key];
  const { error, hint, describe } = notesFor(key);
  hint.textContent = "Choose 'human' to answer for a player yourself.";
  const seats = Array.from({ length: shapeOf(model.options.players).number?.max ?? 0 }, (_, seat) => {
    const entry = menuEntry(`seat-${seat}`, shapeOf(option).names);
    describe(entry.input);
    const label = element('label', { for: entry.input.id }, `Player ${seat}`);
    return { ...entry, view: element('div', {}, label, entry.input) };
  });

  // While the number of players is refused, the seats stay as they were.
  let seated = defaultOf(model.options.players.schema) as number;
  const showSeated = (): void => {
    seated = count() ?? seated;
    for (const [seat, { view }] of seats.entries()) view.hidden = seat >= seated;
  };
  for (const type of ['input', 'change']) document.addEventListener(type, showSeated);

  const bots = Object.entries(model.bots ?? {}).map(([name, { about }]) =>
    element('li', {}, element('b', {}, `${name}: `), about),
  );
  const view = element(
    'fieldset',
    { class: 'wide' },
    element('legend', {}, option.label),
    element('div', { class: 'seats' }, ...seats.map((seat) => seat.view)),
    error,
    hint,
    element('ul', { class: 'hint' }, ...bots),
  );
  const read = (): unknown => {
    showSeated();
    const chosen = seats.slice(0, seated).map((seat) => seat.read());
    return new Set(chosen).size === 1 ? chosen[0] : chosen;
  };
  return {
    key,
    option,
    view,
    error,
    input: () => seats[0].input,
    read,
    write(value) {
      // So that seats which are empty for a moment, as a slider passes, keep their players.
      if (String(read()) === String(value)) return;
      for (const [seat, entry] of seats.entries()) {
        entry.write(Array.isArray(value) ? (value[seat] ?? defaultOf(option.schema)) : value);
      }
      showSeated();
    },
  };
}
