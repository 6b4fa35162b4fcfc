import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import * as lab from '../../dist/index.js';
import { monopoly, ROOT } from '../support/command.js';
import { expectEstimate, folderWith, mean } from './gifts.js';
import { TALENT_FILES } from './talent.js';

const { compare, defineModel, play, sweep } = lab;
const valuesIn = (name) => import(`data:text/javascript,${encodeURIComponent(TALENT_FILES[name])}`);
const [{ default: talent }, byGame, byRound] = await Promise.all(Object.keys(TALENT_FILES).map(valuesIn));
const GAMES = 200;
const ASKS = { games: GAMES, atRounds: [0, 2, 6], statistics: { ...byGame }, roundStatistics: { ...byRound } };
const replays = (rules = {}) =>
  lab.gameSeeds(12345, GAMES).map((seed) => play({ game: talent, ...rules, seed }, { history: true }));
const poorIn = (wealth) => wealth.filter((amount) => amount < 10).length;
const still = (more) => defineModel({ name: 'still', round() {}, ...more });

describe('traits', () => {
  it('are in the result, as the game ended, and only where a model has them', () => {
    const game = still({
      setup: ({ wealth }) => ({ turns: new Int32Array(wealth.length) }),
      round: ({ state }) => void state.turns[0]++,
      traits: ({ state, wealth, round }) => ({ turns: state.turns, cash: wealth.map((amount) => amount * round) }),
    });
    expect(play({ game, startingCash: [1, 2], maxRounds: 5 }).traits).toEqual({ turns: [5, 0], cash: [5, 10] });
    expect(play({ game: still() })).not.toHaveProperty('traits');
  });

  it("give a statistic each game's own values", async () => {
    const { cells } = await sweep({ base: { game: talent }, ...ASKS });
    const talents = replays().map(({ traits, winners }) => traits.talent[winners[0]]);
    expectEstimate(cells[0].stats.winnersTalent, talents);
  });

  it('are copied, so that one statistic cannot spoil them for the next, nor the next game for this', async () => {
    const shared = [0, 0];
    const game = still({ setup: ({ random }) => void shared.fill(random.die()), traits: () => ({ shared }) });
    const statistics = { spoil: ({ traits }) => traits.shared.fill(0)[0], die: ({ traits }) => traits.shared[0] };
    const { cells } = await sweep({ base: { game, players: 2, maxRounds: 1 }, games: 200, statistics });
    expect(cells[0].stats.die.quantiles).toMatchObject({ min: 1, max: 6 });
  });

  it.each([
    [() => {}, 'traits must return an object'],
    [() => [1, 2], 'What traits returns must be an object, got [1, 2]'],
    [() => ({ a: 1 }), 'traits.a must be a list with a number for each of the 2 seats, got 1.'],
    [() => ({ a: [1] }), 'got a list of 1.'],
    [() => ({ a: [1, Number.NaN] }), 'traits.a[1] must be a finite number, got NaN.'],
    [() => ({ a: [true, false] }), 'Use list.map(Number)'],
    [() => ({ '=1+1': [1, 2] }), 'The name of your trait must be one word'],
    [async () => ({}), 'traits must not be async'],
  ])('are refused, with the seed: %s', async (traits, words) => {
    const base = { game: still({ traits }), players: 2, maxRounds: 3 };
    for (const run of [async () => play({ ...base, seed: '12345:0' }), () => sweep({ base, detailedRows: true })]) {
      const { message } = await run().catch((error) => error);
      expect([message.includes(words), message.endsWith('(The still game, seed "12345:0", round 3.)')]).toEqual([
        true,
        true,
      ]);
    }
  });
});

it("a round statistic that reads a variable of the model's sees its value in that round", async () => {
  let played = 0;
  const game = still({
    setup() {
      played = 0;
    },
    round: () => (++played === 7 ? 'over' : null),
  });
  const asks = { games: 20, atRounds: [0, 2, 5, 9], roundStatistics: { k: () => played, r: ({ round }) => round } };
  const [{ atRounds, stats }] = (await sweep({ base: { game }, ...asks })).cells;
  for (const name of ['k', 'r']) {
    expect([...atRounds.map(({ carriedForward }) => carriedForward[name].mean), stats[name].mean]).toEqual([
      0, 2, 5, 7, 7,
    ]);
  }
});

it.each([
  ['export let last = 0; export const keep = (value) => { last = value; };', true],
  ['export const RATES = [1];\nexport const last = 1;\nexport function keep() {\n  let unused;\n}', false],
])('warns where a statistic from a file could not see what a model stores: %s', (shared, warns) => {
  const path = folderWith({
    'shared.js': shared,
    'model.js': "import { keep } from './shared.js'; export default { name: 'm', round: () => keep(3) };",
    'mine.js': "import { last } from './shared.js'; export const mine = () => last;",
  });
  const flags = ['--model', path('model.js'), '--statistics', path('mine.js'), '--games', '2', '--max-rounds', '1'];
  const { status, stderr } = monopoly(['sweep', ...flags]);
  expect([status, /own copy of .*shared\.js.*traits/.test(stderr)]).toEqual([0, warns]);
});

it("a statistic that reads a variable of the model's sees its own game's value", async () => {
  let die = 0;
  const game = still({
    options: { more: 0 },
    setup({ random, wealth, options }) {
      wealth[0] = die = random.die() + options.more;
    },
  });
  const statistics = { gap: ({ wealth }) => Math.abs(wealth[0] - die) };
  const { cells } = await compare({
    base: { game, maxRounds: 1 },
    variants: { more: { more: 9 } },
    games: 99,
    statistics,
  });
  expect([...cells.map(({ stats }) => stats.gap.mean), cells[1].difference.gap.mean]).toEqual([0, 0, 0]);
});

describe('a round statistic', () => {
  it('stands wherever a measure does', async () => {
    const [{ stats, atRounds }] = (await sweep({ base: { game: talent }, ...ASKS })).cells;
    const games = replays();
    const poorAt = (round) => (game) => poorIn(game.history[Math.min(round, game.rounds)]);
    expectEstimate(stats.poor, games.map(poorAt(6)));
    for (const { round, running, whileRunning, carriedForward } of atRounds) {
      const going = games.filter(({ rounds, endedBy }) => rounds > round || endedBy === 'round-limit');
      expect([going.length < GAMES, whileRunning.gini.n]).toEqual([round > 0, going.length]);
      expect(running.share).toBe(going.length / GAMES);
      expectEstimate(whileRunning.poor, going.map(poorAt(round)));
      expectEstimate(carriedForward.poor, games.map(poorAt(round)));
    }
    expect(atRounds[0].carriedForward.when.n).toBe(0);
    expect(atRounds[2].carriedForward.when.mean).toBeCloseTo(mean(games.map(({ rounds }) => rounds / 2)), 12);
  });

  it('equals the measure that it copies, on the ring too', async () => {
    const roundStatistics = { mine: ({ wealth }) => lab.gini(wealth) };
    const [cell] = (await sweep({ games: 500, atRounds: [0, 1, 5, 9], roundStatistics })).cells;
    const views = cell.atRounds.flatMap(({ whileRunning, carriedForward }) => [whileRunning, carriedForward]);
    for (const { mine, gini } of [cell.stats, ...views]) expect(mine).toEqual(gini);
  });

  it('has paired differences', async () => {
    const { cells } = await compare({ base: { game: talent }, variants: { lucky: { luck: 1 } }, ...ASKS });
    const [before, after] = [replays(), replays({ luck: 1 })].map((games) =>
      games.map(({ history }) => history.at(-1)),
    );
    expectEstimate(
      cells[1].difference.poor,
      after.map((wealth, game) => poorIn(wealth) - poorIn(before[game])),
    );
  });

  it('is drawn and tabulated', async () => {
    const result = await sweep({ base: { game: talent }, ...ASKS });
    const { data, layout } = lab.roundsChart(result, 'poor', { games: 'all' });
    expect(data.at(-1).y).toEqual(
      result.cells[0].atRounds.map(({ carriedForward }) => expect.closeTo(carriedForward.poor.mean, 9)),
    );
    expect(layout.yaxis.title.text).toBe('Poor');
    const columnsOf = (data) => lab.table(data).columns.map(({ label }) => label);
    expect(columnsOf(result)).toEqual(expect.arrayContaining(['Poor', 'Winners talent']));
    expect(columnsOf(play({ game: talent })).at(-1)).toBe('Talent');
    expect(() => lab.roundsChart(result, 'winnersTalent')).toThrow('Give it to the sweep in roundStatistics');
    expect(() => lab.roundsChart(result, 'por')).toThrow(/'poor' or 'when', got "por"/);
  });

  it.each([
    [{ roundStatistics: { gini: () => 1 } }, 'cannot be named "gini"'],
    [{ roundStatistics: { a: 1 } }, 'roundStatistics.a must be a function'],
    [{ roundStatistics: { a: () => 1 }, statistics: { a: () => 1 } }, 'in both statistics and roundStatistics'],
    [{ roundStatistics: { a: ({ round }) => (round === 1 ? 'x' : 1) }, atRounds: [1] }, 'round 1, in your statistic a'],
  ])('is refused: %o', (spec, words) => expect(sweep({ games: 5, ...spec })).rejects.toThrow(words));
});

it('gives the same bits from files, on threads and from a checkpoint, rows included', async () => {
  const path = folderWith(TALENT_FILES);
  const run = async (spec, options) => {
    const rows = [];
    const changes = { variants: { lucky: { luck: 1 } }, detailedRows: true };
    return [await compare({ ...ASKS, ...spec, ...changes }, { ...options, onGame: (row) => rows.push(row) }), rows];
  };
  const files = {
    base: { game: await lab.loadModel(path('talent.js')) },
    statistics: await lab.loadStatistics(path('by-game.js')),
    roundStatistics: await lab.loadStatistics(path('by-round.js')),
  };
  const expected = await run({ base: { game: talent } });
  expect(expected[1][7].traits).toEqual(replays()[7].traits);
  const checkpoint = path('kept');
  for (const options of [{ threads: 1 }, { threads: 2, checkpoint }, { checkpoint }]) {
    expect(await run(files, options)).toStrictEqual(expected);
  }
  const swapped = { ...files, statistics: { ...files.statistics, ...files.roundStatistics }, roundStatistics: {} };
  await expect(run(swapped, { checkpoint })).rejects.toThrow('is from a different sweep');
});

describe('the command', () => {
  const run = (line, files = TALENT_FILES) => {
    const path = folderWith(files);
    const outcome = monopoly(line.split(' '), { cwd: path('') });
    return {
      ...outcome,
      rows: (name) => parse(name ? readFileSync(path(name)) : outcome.stdout, { columns: true, cast: true }),
    };
  };

  it("writes traits, round statistics and the library's version in every file", () => {
    const asks = '--statistics by-game.js --round-statistics by-round.js --at-rounds 1 --detailed-rows';
    const { rows } = run(`sweep --model talent.js --players 2,3 --games 5 ${asks} --out a.csv --games-out games.csv`);
    const { version } = JSON.parse(readFileSync(`${ROOT}/package.json`, 'utf8'));
    const games = replays().slice(0, 5);
    expect(rows('games.csv').slice(5)).toMatchObject(
      games.map(({ traits, history }) => ({
        traits_talent_2: traits.talent[2],
        round1_poor: poorIn(history[1]),
        version,
      })),
    );
    const poor = expect.closeTo(mean(games.map(({ history }) => poorIn(history[1]))), 12);
    expect(rows('a.rounds.csv')[1]).toMatchObject({ whileRunning_poor_mean: poor, version });
    expect(rows('a.csv')[1]).toMatchObject({ poor_n: 5, winnersTalent_n: 5, version });
  });

  it.each(['', ' --history'])("writes one game's traits as CSV%s", (flag) => {
    const rows = run(`run --model talent.js --format csv${flag}`).rows();
    expect(rows.slice(-3).map((row) => row.traits_talent)).toEqual(play({ game: talent }).traits.talent);
  });

  it('drops no trait that the first game lacked', () => {
    const text = `export default { name: 'odd', setup: ({ random }) => random.die(), round() {},
      traits: ({ state, wealth }) => ({ ['t' + state]: wealth }) };`;
    const { status, stderr } = run('sweep --model m.js --max-rounds 1 --games 20 --detailed-rows --games-out g.csv', {
      'm.js': text,
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining('has a trait that the first lacks')]);
  });

  it("leaves a model's own option its flag, and has another for ours", () => {
    const files = {
      'm.js': "export default { name: 'old', options: { roundStatistics: 1 }, round() {} };",
      's.js': 'export const seen = ({ spec }) => spec.roundStatistics;',
    };
    const line = 'sweep --model m.js --games 1 --round-statistics 7 --monopoly-round-statistics s.js --format csv';
    expect(run(line, files).rows()).toMatchObject([{ roundStatistics: 7, seen_mean: 7 }]);
  });
});

describe('defaults', () => {
  const specWith = (defaults, given) => play({ game: still({ defaults }), ...given }).spec;

  it('replace the usual ones, and give way to a spec', () => {
    expect(specWith({ players: 7 })).toMatchObject({ players: 7, startingCash: 100, maxRounds: 1000 });
    expect(specWith({ players: 7, maxRounds: 2 }, { startingCash: [1, 2] })).toMatchObject({
      players: 2,
      maxRounds: 2,
    });
    expect(specWith({ startingCash: [1, 2, 3] })).toMatchObject({ players: 3, startingCash: [1, 2, 3] });
    expect(specWith({ startingCash: [1, 2, 3] }, { startingCash: 5 })).toMatchObject({ players: 3 });
  });

  it.each([
    [{ players: 0 }, 'players must be a whole number from 1'],
    [{ seed: 1 }, '"seed" is not an option of defaults. Allowed: players, startingCash, maxRounds.'],
    [{ players: 3, startingCash: [1, 2] }, 'one for each of the 3 players'],
    [5, 'defaults must be an object'],
  ])('are checked as the model is defined: %j', (defaults, words) => {
    expect(() => still({ defaults })).toThrow(words);
  });
});

describe('random.normal', () => {
  const draws = (count, draw) => {
    const game = still({
      setup: ({ random }) => Array.from({ length: count }, () => draw(random)),
      traits: ({ state }) => ({ drawn: state }),
    });
    return play({ game, players: count, maxRounds: 1 }).traits.drawn;
  };

  it('has the mean, deviation and tails of the bell curve, with no memory', () => {
    const count = 200_000;
    const values = draws(count, ({ normal }) => normal());
    const errors = (each, expected, variance) =>
      Math.abs(mean(values.map(each)) - expected) / Math.sqrt(variance / count);
    expect(errors((x) => x, 0, 1)).toBeLessThan(3.5);
    expect(errors((x) => x * x, 1, 2)).toBeLessThan(3.5);
    expect(errors((x, at) => x * values.at(at - 1), 0, 1)).toBeLessThan(3.5);
    // The normal distribution's table.
    const below = { '-3': 0.00135, '-2': 0.02275, '-1': 0.15866, 0.5: 0.69146, 1.5: 0.93319, 3.5: 0.99977 };
    for (const [z, share] of Object.entries(below)) {
      expect(errors((x) => Number(x < z), share, share * (1 - share))).toBeLessThan(3.5);
    }
  });

  it('moves no other draw, and takes no mean or deviation', () => {
    expect(draws(20, (random) => 0 * random.normal() + random.die())).toEqual(draws(20, (random) => random.die()));
    expect(() => draws(1, (random) => random.normal(5, 2))).toThrow('mean + deviation * random.normal()');
  });
});
