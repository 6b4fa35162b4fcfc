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

function ownCodeIn(cell: GroupedCell): { label: string; name: string; code: unknown }[] {
  const seats = distinct([optionOf(cell, 'strategies') ?? []].flat().map(String));
  return [['model', cell.spec.game], ...seats.map((seat) => ['strategy', seat])]
    .map(([kind, name]) => ({ label: `${kind} ${name}`, name, code: codeBehind(cell, `${kind} ${name}`) }))
    .filter(({ code }) => code !== undefined);
}
