import * as v from 'valibot';
import type { Figure, Table } from '../charts/figure.js';
import { formatNumber, sentences } from '../charts/wording/format.js';
import type { Seed } from '../dice/seed.js';
import { sweep } from '../experiments.js';
import { groupsOf } from '../inequality/grouped.js';
import { InputError } from '../input/input-error.js';
import { counted } from '../input/text.js';
import { asRecord, countField, validate } from '../input/validate.js';
import { modelFor } from '../models/lookup.js';
import { official } from '../models/official/model.js';
import { SEED } from '../models/options.js';
import type { SweepSpec } from '../sweep/spec.js';
import { gamesFigure, gamesTable, gamesVerdict } from './games-view.js';
import { type Amounts, checkedPeople } from './groups.js';
import { type PlaceAmongGames, type Played, playedIn } from './played.js';
import { botsWords, rulesWords } from './rules-words.js';
import { reporterFor, WORK_FIELDS, type WorkOptions } from './work.js';

export interface AmongGamesOptions extends WorkOptions {
  /** How many rounds were played: turns for each player. It is needed unless the table has a column for them. */
  rounds?: number;
  /** The rules, less `players` and `maxRounds`. The default game is `'official'`. */
  base?: SweepSpec['base'];
  /** To simulate for each count of players and rounds. The default is 2,000. */
  games?: number;
  seed?: Seed;
}

export interface AmongGames {
  places: PlaceAmongGames[];
  /** The finding in words, with the rules that were simulated. */
  verdict: string;
  /** What was simulated, and any group that could not be placed. */
  notes: string[];
  figure: Figure;
  table: Table;
}

export const AMONG_GAMES_FIELDS = {
  rounds: countField(1_000_000),
  base: v.unknown(),
  games: countField(1_000_000, 2000, 20),
  seed: v.optional((SEED.schema as v.OptionalSchema<v.GenericSchema, unknown>).wrapped),
  ...WORK_FIELDS,
};
/** People play real Monopoly. */
export const USUAL_GAME = official.name;
const ROUNDING = 1e-12;

/**
 * Where each group's Gini falls among simulated games with as many players and rounds.
 *
 * @example (await placeAmongGames([2400, 1650, 900, 310], { rounds: 20 })).places[0].percentile
 */
export async function placeAmongGames(data: Amounts, options: AmongGamesOptions = {}): Promise<AmongGames> {
  const settings = validate<AmongGamesOptions & { games: number }>(
    AMONG_GAMES_FIELDS,
    options,
    "placeAmongGames's options",
  );
  const { games, seed, signal } = settings;
  const base = { game: USUAL_GAME, ...asRecord(settings.base ?? {}, 'base') };
  for (const key of ['players', 'maxRounds'].filter((key) => key in base)) {
    throw new InputError(key, `base cannot set ${key}: the games have as many players and rounds as each group.`);
  }
  if (groupsOf(data)) {
    throw new InputError('kind', 'These rows are groups of people, not players, so they cannot be set among games.');
  }
  const model = modelFor(base.game);
  const { played, unplaced } = playedIn(checkedPeople(data), settings.rounds, model);

  const keyOf = ({ players, rounds }: Played): string => `${players} ${rounds}`;
  const kinds = new Map(played.map((group) => [keyOf(group), group]));
  const report = reporterFor(settings);
  const places = new Array<PlaceAmongGames>(played.length);
  let ginis: (number | null)[] = [];
  let early = 0;
  let described = '';
  let bots: string | undefined;
  for (const [done, [key, { players, rounds }]] of [...kinds].entries()) {
    ginis = [];
    const { cells } = await sweep({ base: { ...base, players, maxRounds: rounds }, games, seed } as SweepSpec, {
      signal,
      onProgress: ({ fraction }) => report((done + fraction) / kinds.size),
      onGame: (row) => {
        ginis.push(row.measures.gini);
        early += Number(row.rounds < rounds);
      },
    });
    described = rulesWords(model, cells[0]);
    bots = botsWords(cells[0]);
    const simulated = cells[0].stats.gini.quantiles;
    if (simulated === null)
      throw new InputError('base', 'No game under these rules has a Gini, since none has any wealth.');
    for (const [index, group] of played.entries()) {
      if (keyOf(group) === key) places[index] = { ...group, percentile: percentileOf(group.gini, ginis), simulated };
    }
  }

  const each =
    kinds.size > 1
      ? 'as many players and rounds as each group'
      : `${counted(played[0].players, 'player')} and ${counted(played[0].rounds, 'round')}`;
  const setting = `${described}, with ${each}`;
  const notes = [
    `Set among ${counted(games, 'simulated game')} ${setting}.`,
    model.assets && `Wealth in them is cash plus ${model.assets.toLowerCase()}, so count yours alike. Bots play them.`,
    early > 0 &&
      `${formatNumber(early / (games * kinds.size), true, 2)} of them ended sooner, and count as they ended.`,
    ...unplaced,
  ].filter((note) => typeof note === 'string');
  const verdict = [gamesVerdict(places, setting), bots].filter(Boolean).join(' ');
  return {
    places,
    verdict,
    notes,
    figure: gamesFigure(places, ginis, setting),
    table: gamesTable(places, sentences(notes)),
  };
}

function percentileOf(value: number, others: (number | null)[]): number {
  const gaps = others.filter((other) => other !== null).map((other) => value - other);
  const below = gaps.reduce((count, gap) => count + (Math.abs(gap) < ROUNDING ? 0.5 : Number(gap > 0)), 0);
  return (100 * below) / gaps.length;
}
