import { InputError } from '../../input/input-error.js';
import { badValue, describe } from '../../input/validate.js';

// These lists are written out, and must never grow: a user's name wins over one that a later release adds.

const GAMES = 'ring board official exchange';

/** Keys of a spec, a sweep or its result, flags of the commands, and columns of their files. */
const KEYS = `game players startingCash maxRounds seed strategies choices history events base vary variants variant games
  measures statistics bySeat lorenz atRounds rotateSeats detailedRows threads checkpoint queue model format out gamesOut
  figure size help version formatVersion cell name group gameIndex turns rounds round endedBy ended difference seat
  strategy winShare outrightWinShare wealthShare populationShare running n mean se ci95 quantiles min max id position
  balance wealth bankruptIn squaresOwned winner`;

const MEASURES = `gini giniCorrected theil meanLogDeviation atkinson05 atkinson1 atkinson2 hoover coefficientOfVariation
  hhi maxOverMean top10Share top1Share bottom50Share palma`;

const words = (...lists: string[]): Set<string> => new Set(lists.join(' ').split(/\s+/));

const FREE_TEXT = {
  pattern: /^\p{L}[\p{L}\p{M}\p{N} _'-]{0,39}$/u,
  allows: 'up to 40 letters, digits, spaces and dashes that start with a letter',
};
/** These become flags and columns. */
const IDENTIFIER = {
  pattern: /^\p{L}[\p{L}\p{M}\p{N}_]{0,39}$/u,
  allows: 'one word of up to 40 letters and digits, such as leadKept',
};

const KINDS = {
  model: { ...FREE_TEXT, taken: words(GAMES) },
  ending: { ...FREE_TEXT, taken: words(MEASURES, 'rounds ended round-limit') },
  option: { ...IDENTIFIER, taken: words(KEYS, MEASURES) },
  trait: { ...IDENTIFIER, taken: new Set<string>() },
  statistic: { ...IDENTIFIER, taken: words(KEYS, MEASURES, 'bankruptcy') },
};

/** Refuses a name that the user chose if it would be mistaken for one of ours. */
export function checkOwnName(kind: keyof typeof KINDS, name: unknown, field: string): string {
  const { pattern, allows, taken } = KINDS[kind];
  if (typeof name !== 'string' || !pattern.test(name)) {
    throw new InputError(field, badValue(`The name of your ${kind}`, allows, name).message);
  }
  if (taken.has(name) || name in Object.prototype) {
    throw new InputError(field, `Your ${kind} cannot be named ${describe(name)}, which is taken. Choose another name.`);
  }
  return name;
}
