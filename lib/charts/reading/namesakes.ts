import { BUILT_IN } from '../../models/lookup.js';
import { codeBehind } from '../../sweep/played-code.js';
import { type GroupedCell, optionOf } from './cells.js';
import { distinct } from './numbers.js';

/**
 * For a chart that joins cells by their options, where two models or strategies of one name would pass for one.
 * Gives each cell of theirs a label, such as "mine #2". Any other cell, or one whose code is unknown, gets ''.
 */
export function namesakeLabels(cells: GroupedCell[]): Map<GroupedCell, string> {
  const versions = new Map<string, unknown[]>();
  const uses = cells.map((cell) =>
    ownCodeIn(cell).map(({ label, name, code }) => {
      const key = JSON.stringify([cell.group, label]);
      const seen = versions.get(key) ?? [];
      versions.set(key, seen);
      return { name, seen, number: seen.indexOf(code) + 1 || seen.push(code) };
    }),
  );
  const labels = uses.map((used) =>
    used.flatMap(({ name, seen, number }) => (seen.length > 1 ? `${name} #${number}` : [])).join(', '),
  );
  return new Map(cells.map((cell, index) => [cell, labels[index]]));
}

/** Why cells are numbered, or why they may wrongly be joined. */
export function namesakeNote(cells: GroupedCell[]): string | false {
  if ([...namesakeLabels(cells).values()].some(Boolean)) {
    return 'Code of one name that was defined more than once is numbered. To join its cells, define it once';
  }
  const unknown = cells.filter(
    (cell) => ownCodeIn(cell).length === 0 && !BUILT_IN.some(({ name }) => name === cell.spec.game),
  );
  const rules = unknown.map(({ group, name, spec }) => JSON.stringify([group, name, spec]));
  const results = unknown.map(({ stats }, index) => rules[index] + stats.gini.mean);
  return (
    distinct(results).length > distinct(rules).length &&
    'Some cells have the same options and other results. If they are of two models, give each sweep a name'
  );
}

function ownCodeIn(cell: GroupedCell): { label: string; name: string; code: unknown }[] {
  const seats = distinct([optionOf(cell, 'strategies') ?? []].flat().map(String));
  return [['model', cell.spec.game], ...seats.map((seat) => ['strategy', seat])]
    .map(([kind, name]) => ({ label: `${kind} ${name}`, name, code: codeBehind(cell, `${kind} ${name}`) }))
    .filter(({ code }) => code !== undefined);
}
