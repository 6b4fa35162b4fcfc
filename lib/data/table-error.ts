import { InputError } from '../input/input-error.js';
import { describe } from '../input/validate.js';

/** An option that would settle a table's problem. */
export interface Remedy {
  option: string;
  /** Left out where only the user knows it. */
  value?: string | number;
  /** Finishes the sentence "Use this to ...". */
  effect: string;
}

/** A table reads two ways, or holds a slip. The library, the command and the page each offer its remedies in their own terms. */
export class TableError extends InputError {
  constructor(
    readonly problem: string,
    readonly remedies: Remedy[] = [],
  ) {
    super(remedies[0]?.option ?? 'table', problem);
    this.message = this.worded(({ option, value }) =>
      value === undefined ? option : `{ ${option}: ${describe(value)} }`,
    );
  }

  worded(spell: (remedy: Remedy) => string): string {
    const ways = this.remedies.slice(0, MOST_WORDED).map((remedy) => `${spell(remedy)} to ${remedy.effect}`);
    const opening = this.remedies.every(({ option }) => option === 'skip') ? 'Correct it, or use' : 'Use';
    return ways.length === 0 ? this.problem : `${this.problem} ${opening} ${ways.join(', or ')}.`;
  }
}

const MOST_WORDED = 4;

export function skipping(line: number): Remedy {
  return { option: 'skip', value: line, effect: `leave out line ${line}` };
}

export function heading(line: number): Remedy {
  return { option: 'header', value: line, effect: `take line ${line} as the headings` };
}
