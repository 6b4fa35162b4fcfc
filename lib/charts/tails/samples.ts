import type { AnyResult } from '../../game/result.js';
import { checkedRows, type Rows } from '../../inequality/distribution.js';
import { groupsOf } from '../../inequality/grouped.js';
import { splitByGroup } from '../../inequality/groups.js';
import { InputError } from '../../input/input-error.js';
import { counted, listed } from '../../input/text.js';
import { badValue, oneOf } from '../../input/validate.js';
import { PALETTE } from '../drawing/style.js';
import { isSweepData } from '../reading/cells.js';
import { describeGame, isGame } from '../reading/game.js';
import { distinct, isList, isRecord } from '../reading/numbers.js';
import { labelOfGroup } from '../wording/names.js';
import { NO_DESIGN_NOTE } from '../wording/tail-words.js';

interface TableOfAmounts {
  values: ArrayLike<number>;
  weights?: ArrayLike<number>;
  groups?: ArrayLike<string | number>;
}

/** A game, a list of amounts, or a table such as `readTable` gives. */
export type TailData = AnyResult | ArrayLike<number> | TableOfAmounts;

/** The people behind one set of points. */
export interface Sample {
  name: string;
  rows: Rows;
}

export interface Samples {
  samples: Sample[];
  notes: string[];
  /** Whether all are games. */
  isPlayed: boolean;
}

const ALLOWED = "a game, a list of amounts, readTable's result, { values, weights }, or an object of those by name";
const TABLE_KEYS = ['values', 'weights', 'groups', 'before', 'rounds', 'clusters', 'strata', 'notes'];

export function samplesOf(data: unknown, weights?: ArrayLike<number>): Samples {
  refuseOthers(data);
  if (weights && !isList(data)) {
    throw new InputError('weights', `weights is for one list of amounts. ${whereWeightsGo(data)}.`);
  }
  const isNamed = isRecord(data) && !isGame(data) && !isTable(data);
  const sources: [string, unknown][] = isNamed ? Object.entries(data) : [['', data]];
  if (sources.length === 0) throw badValue('data', ALLOWED, data);

  const notes: string[] = [];
  const samples = sources.flatMap(([name, source]): Sample[] => {
    const table = tableOf(name, weights ? { values: source, weights } : source);
    const rows = about(name, () => checkedRows(table.values, { weights: table.weights }));
    const groups = table.groups ? splitByGroup(table.values, table.groups, table.weights) : [];
    const kept = new Set(groups.map((group) => group.name));
    const weightless = distinct(Array.from(table.groups ?? [], String)).filter((group) => !kept.has(group));
    if (weightless.length > 0) {
      const which =
        weightless.length > PALETTE.length
          ? counted(weightless.length, 'group')
          : listed(weightless.map((group) => labelOfGroup(group)));
      notes.push(prefixed(name, `Leaves out ${which}, where every weight is 0`));
    }
    if ('clusters' in table || 'strata' in table) notes.push(prefixed(name, NO_DESIGN_NOTE));
    if (groups.length > PALETTE.length)
      notes.push(prefixed(name, 'All groups together, since there are too many to draw'));
    if (groups.length < 2 || groups.length > PALETTE.length) return [{ name, rows }];
    return groups.map((group) => ({
      name: [name, labelOfGroup(group.name)].filter(Boolean).join(', '),
      rows: checkedRows(group.values, { weights: group.weights }),
    }));
  });
  const games = sources.filter(([, source]) => isGame(source)).length;
  const size = samples.reduce((sum, { rows }) => sum + rows.values.length, 0);
  const amounts = counted(size, samples.some(({ rows }) => rows.weights) ? 'weighted amount' : 'amount');
  const several = `${amounts}${samples.length > 1 ? ' in all' : ''}${games > 0 ? `, with ${counted(games, 'single game')}` : ''}`;
  return {
    samples,
    notes: [isGame(data) ? describeGame(data) : several, ...notes],
    isPlayed: games === sources.length,
  };
}

export function prefixed(name: string, sentence: string): string {
  return name ? `${name}: ${sentence}` : sentence;
}

/** The measures' own complaints do not know which of several lists is at fault. */
export function about<T>(name: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError || error instanceof RangeError || error instanceof TypeError)) throw error;
    throw new InputError(error instanceof InputError ? error.field : 'data', prefixed(name, error.message));
  }
}

function whereWeightsGo(data: unknown): string {
  if (isGame(data)) return 'For a game, give game.players.map((player) => player.wealth)';
  if (isTable(data)) return 'A table holds its own: give tailChart({ ...table, weights })';
  return 'Give each list as { values, weights }';
}

function isTable(data: unknown): data is TableOfAmounts {
  return isRecord(data) && isList(data.values);
}

function tableOf(name: string, source: unknown): TableOfAmounts {
  refuseOthers(source);
  if (isGame(source)) return { values: source.players.map(({ wealth }) => wealth) };
  if (isList(source)) return { values: source as ArrayLike<number> };
  if (!isTable(source)) throw badValue(name ? `data[${JSON.stringify(name)}]` : 'data', ALLOWED, source);
  const unknown = Object.keys(source).find((key) => !TABLE_KEYS.includes(key));
  if (unknown !== undefined) throw badValue('A key of a table', oneOf(TABLE_KEYS), unknown);
  return source;
}

/** What `lorenzChart` takes, but which no longer holds each person's amount. */
function refuseOthers(data: unknown): void {
  if (data instanceof Promise)
    throw new InputError('data', 'data is a promise. Put await before the call that makes it.');
  const needs = "tailChart needs each person's amount";
  if (isSweepData(data)) {
    const fix = 'Give it one game of many players, such as play({ players: 10_000 })';
    throw new InputError('data', `${needs}, and a sweep keeps only summaries. ${fix}.`);
  }
  if (groupsOf(data) || (isRecord(data) && !isGame(data) && 'lorenz' in data)) {
    throw new InputError(
      'data',
      `${needs}, which shares, brackets and points of a curve do not hold. Give it ${ALLOWED}.`,
    );
  }
}
