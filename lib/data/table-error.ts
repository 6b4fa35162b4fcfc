import { InputError } from '../input/input-error.js';
import { withCommas } from '../input/text.js';

/** An option that would settle a table's problem. */
export interface Remedy {
  option: string;
  /** Left out where only the user knows it. */
  value?: string | number | number[] | Record<string, string>;
  /** Finishes the sentence "Use this to ...". */
  effect: string;
}

export interface Question {
  problem: string;
  remedies: Remedy[];
  /** Those that it is about. */
  lines?: number[];
}

/** A table reads two ways, or holds slips. The library, the command and the page each offer the remedies in their own terms. */
export class TableError extends InputError {
  readonly questions: Question[];
  /** Of the first question. */
  readonly problem: string;
  readonly remedies: Remedy[];

  constructor(asked: string | Question[], remedies: Remedy[] = []) {
    const questions = typeof asked === 'string' ? [{ problem: asked, remedies }] : asked;
    super(questions[0].remedies[0]?.option ?? 'table', questions[0].problem);
    this.questions = questions;
    this.problem = questions[0].problem;
    this.remedies = questions[0].remedies;
    this.message = this.worded(({ option, value }) =>
      value === undefined ? option : `{ ${option}: ${JSON.stringify(value)} }`,
    );
  }

  worded(spell: (remedy: Remedy) => string): string {
    const worded = this.questions.map(({ problem, remedies }) => {
      const ways = remedies.slice(0, MOST_WORDED).map((remedy) => {
        const { value, effect } = remedy;
        if (!Array.isArray(value) || value.length <= MOST_LINES) return `${spell(remedy)} to ${effect}`;
        return `${spell({ ...remedy, value: value.slice(0, MOST_LINES) })} and so on to ${effect}`;
      });
      const more =
        remedies.length > MOST_WORDED ? ` There are ${remedies.length - MOST_WORDED} more to choose from.` : '';
      const opening = remedies.every(({ option }) => option === 'skip') ? 'Correct it, or use' : 'Use';
      return ways.length === 0 ? problem : `${problem} ${opening} ${ways.join(', or ')}.${more}`;
    });
    return worded.length === 1 ? worded[0] : [`There are ${worded.length} things to settle.`, ...worded].join('\n- ');
  }
}

const MOST_WORDED = 12;
const MOST_LINES = 50;

export function skipping(lines: number[]): Remedy {
  if (lines.length === 1) return { option: 'skip', value: lines[0], effect: `leave out line ${lines[0]}` };
  return { option: 'skip', value: lines, effect: `leave out these ${withCommas(lines.length)} lines` };
}

export function heading(line: number): Remedy {
  return { option: 'header', value: line, effect: `take line ${line} as the headings` };
}
