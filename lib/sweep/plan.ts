import * as v from 'valibot';
import { normalSeed, type Seed } from '../dice/seed.js';
import { parseSpec } from '../game/schema.js';
import { MEASURE_NAMES, type MeasureName } from '../inequality/measure.js';
import { InputError } from '../input/input-error.js';
import { withCommas } from '../input/text.js';
import { asRecord, badValue, countField, field, flagField, oneOf, validate, wholeNumber } from '../input/validate.js';
import { bySeat, SEED } from '../models/options.js';
import type { Rules } from './rules.js';
import type { Wanted } from './wanted.js';

export const MAX_CELLS = 100_000;
const MAX_SEATS = 10_000;
export const MAX_ROUNDS_WATCHED = 1000;

export interface PlannedCell {
  rules: Rules;
  /** In a comparison. */
  name?: string;
  /** In a comparison: the rules that play the same dice, to be subtracted. */
  baseline?: Rules;
}

/** Everything that decides a result, checked and with defaults filled in. */
export interface Plan {
  seed: Seed;
  games: number;
  wanted: Wanted;
  cells: PlannedCell[];
}

const checkedLater = v.optional(v.unknown(), {});

export const EXPERIMENT_FIELDS = {
  base: checkedLater,
  // Each game needs a stream of its own.
  games: countField(2 ** 32, 10_000),
  seed: SEED.schema,
  measures: field(v.array(v.picklist(MEASURE_NAMES)), `a list of ${oneOf(MEASURE_NAMES)}`, []),
  bySeat: flagField(),
  lorenz: flagField(),
  atRounds: field(
    v.pipe(v.array(wholeNumber(0, Number.MAX_SAFE_INTEGER)), v.maxLength(MAX_ROUNDS_WATCHED)),
    'a list of up to 1,000 whole numbers from 0',
    [],
  ),
};

type Changes = Record<string, unknown>;

export function planSweep(spec: unknown): Plan {
  return planOf(spec, 'vary', 'a sweep', (base, vary) =>
    combinations(vary).map((changes) => ({ rules: rulesOf(base, changes) })),
  );
}

export function planComparison(spec: unknown): Plan {
  return planOf(spec, 'variants', 'a comparison', (base, variants) => {
    const names = Object.keys(variants);
    if (names.length === 0 || names.includes('baseline')) {
      throw badValue('variants', "an object with one or more named rule sets, none named 'baseline'", names);
    }
    const baseline = rulesOf(base, {});
    const others = names.map((name) => ({
      rules: rulesOf(base, asRecord(variants[name], `variants.${name}`)),
      name,
      baseline,
    }));
    return [{ rules: baseline, name: 'baseline' }, ...others];
  });
}

function planOf(
  input: unknown,
  key: string,
  name: string,
  cellsOf: (base: Changes, own: Changes) => PlannedCell[],
): Plan {
  const fields = { ...EXPERIMENT_FIELDS, [key]: checkedLater };
  const spec = validate<Wanted & Pick<Plan, 'games' | 'seed'> & Changes>(fields, input, name);
  const base = asRecord(spec.base, 'base');
  const cells = cellsOf(base, asRecord(spec[key], key));
  const seed = (input as Changes).seed === undefined ? ((base.seed as Seed | undefined) ?? spec.seed) : spec.seed;
  const wanted: Wanted = {
    measures: [...new Set<MeasureName>(['gini', 'maxOverMean', ...spec.measures])],
    bySeat: spec.bySeat,
    lorenz: spec.lorenz,
    atRounds: [...new Set(spec.atRounds)].sort((a, b) => a - b),
  };
  checkWanted(wanted, cells);
  return { seed: normalSeed(seed), games: spec.games, wanted, cells };
}

function combinations(vary: Changes): Changes[] {
  let grid: Changes[] = [{}];
  for (const [key, values] of Object.entries(vary)) {
    if (!Array.isArray(values) || values.length === 0 || values.includes(undefined)) {
      throw badValue(`vary.${key}`, 'a list of one or more values', values);
    }
    if (grid.length * values.length > MAX_CELLS) {
      throw new InputError(
        'vary',
        `vary must make at most ${withCommas(MAX_CELLS)} cells, and ${key} takes it past that.`,
      );
    }
    grid = grid.flatMap((changes) => values.map((value) => ({ ...changes, [key]: value })));
  }
  return grid;
}

function rulesOf(base: Changes, changes: Changes): Rules {
  if (changes.seed !== undefined) {
    throw new InputError('seed', 'seed cannot differ between cells, which share their dice. Raise games instead.');
  }
  const { seed: _, ...rules } = parseSpec({ ...base, ...changes });
  if (rules.game === 'board') {
    const needsAnswers = bySeat(rules.strategies, rules.players).some(
      (seat) => seat === 'human' || typeof seat !== 'string',
    );
    if (needsAnswers)
      throw badValue('strategies', 'built-in bots in a sweep (play takes humans and functions)', rules.strategies);
    if (rules.choices !== undefined) throw badValue('choices', 'left out of a sweep', rules.choices);
  }
  return rules as unknown as Rules;
}

function checkWanted({ atRounds, bySeat }: Wanted, cells: PlannedCell[]): void {
  const most = (key: 'players' | 'maxRounds'): number => cells.reduce((max, { rules }) => Math.max(max, rules[key]), 0);
  if (atRounds.length > 0 && atRounds[atRounds.length - 1] > most('maxRounds')) {
    throw badValue('atRounds', `no later than maxRounds (${most('maxRounds')})`, atRounds.at(-1));
  }
  if (bySeat && most('players') > MAX_SEATS) {
    throw badValue('players', `at most ${withCommas(MAX_SEATS)} with bySeat`, most('players'));
  }
}
