import { InputError } from '../../input/input-error.js';

/** A name from each line. Cells that were pasted side by side make one name, and a second Sam becomes "Sam (2)". */
export function namesIn(text: string): string[] {
  const lines = text
    .split(/[\r\n]/)
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
  // "Ana, Ben" may be two people, or one whose surname comes first.
  if (lines.length === 1 && /[,;] *\S/.test(lines[0]))
    throw new InputError('names', 'Put each name on a line of its own.');
  const taken = new Set<string>();
  return lines.map((line) => {
    let name = line;
    for (let copy = 2; taken.has(name); copy++) name = `${line} (${copy})`;
    taken.add(name);
    return name;
  });
}
