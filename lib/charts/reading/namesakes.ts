import { InputError } from '../../input/input-error.js';
import { BUILT_IN } from '../../models/lookup.js';
import { codeBehind, textOf } from '../../sweep/played-code.js';
import { type GroupedCell, keyOf, optionOf } from './cells.js';
import { distinct } from './numbers.js';

/**
 * For a chart that joins cells by their options, where two models or strategies of one name would pass for one. They
 * differ if their text does, or else if the same options gave different values.
 */
export function refuseNamesakes(cells: GroupedCell[], valueIn: (cell: GroupedCell) => number | null): void {
  const options = ['group', 'name', ...distinct(cells.flatMap(({ spec }) => Object.keys(spec)))];
  const codeByName = new Map<string, object>();
  const cellByOptions = new Map<string, GroupedCell>();
  for (const cell of cells) {
    const key = keyOf(cell, options);
    const twin = cellByOptions.get(key) ?? cell;
    cellByOptions.set(key, twin);
    for (const [kind, name] of ownCodeIn(cell)) {
      const label = `${kind} ${name}`;
      const code = codeBehind(cell, label);
      const named = `${cell.group} ${label}`;
      const first = codeByName.get(named) ?? code;
      if (first) codeByName.set(named, first);
      const isEdited = code && first && code !== first && textOf(code) !== textOf(first);
      const isSame = twin === cell || (code !== undefined && code === codeBehind(twin, label));
      if (!isEdited && (isSame || valueIn(twin) === valueIn(cell))) continue;
      const two = `two ${kind === 'model' ? 'models' : 'strategies'} that are both named ${name}`;
      const fault = isEdited
        ? `The cells are of ${two}`
        : `Two cells have the same options and different results, so they may be of ${two}`;
      throw new InputError('data', `${fault}. Give each sweep a name: { Before: first, After: second }.`);
    }
  }
}

function ownCodeIn(cell: GroupedCell): [kind: string, name: string][] {
  const model = BUILT_IN.find(({ name }) => name === cell.spec.game);
  if (!model) return [['model', cell.spec.game]];
  const seats = [optionOf(cell, 'strategies') ?? []].flat().map(String);
  return seats.filter((seat) => !Object.hasOwn(model.bots ?? {}, seat)).map((seat) => ['strategy', seat]);
}
