// A user's program from version 0.2. It is only type-checked.
import {
  compare,
  defineModel,
  loadModel,
  loadStatistics,
  loadStrategy,
  lorenzChart,
  measureChart,
  play,
  saveSweep,
  sweep,
} from '../../../../dist/index.js';
import * as lab from '../../../../dist/index.js';

const gifts = defineModel({
  name: 'gifts',
  options: { gift: 1, rule: { default: 'fair', oneOf: ['fair', 'rigged'] } },
  setup: ({ wealth }) => ({ given: wealth.map(() => 0) }),
  round({ wealth, options, random, state }) {
    wealth[random.below(options.players)] += options.gift;
    state.given[0] += options.rule.length;
    // @ts-expect-error A misspelt option.
    return options.gfit;
  },
});

const game = play({ game: gifts, gift: 2 }, { history: true });
const gift: number = play({ ...game.spec, game: gifts }).spec.gift;
// @ts-expect-error An option of the wrong type.
play({ game: gifts, gift: 'two' });
const houses: number = play({ game: 'official', goBonus: 200 }).deeds[0].buildings;
lorenzChart(game);

export async function study(): Promise<number[]> {
  const result = await sweep(
    {
      base: { game: gifts },
      vary: { gift: [1, 5] },
      atRounds: [2],
      rotateSeats: false,
      statistics: { first: ({ wealthAt, spec }) => wealthAt(2)[0] / spec.gift },
    },
    { onGame: ({ measures, spec }) => [measures.first, spec.gift] },
  );
  // @ts-expect-error A misspelt statistic.
  result.cells[0].stats.frist;
  measureChart(result, 'first');
  await saveSweep(result, 'out.csv');

  const loaded = await loadModel('./gifts.js');
  const mixed = await compare({
    base: { game: loaded, anything: 1 },
    variants: { ring: { game: 'ring', properties: 40 }, gifts: { game: gifts, gift: 3 } },
    statistics: await loadStatistics('./mine.js'),
    bySeat: true,
  });
  await sweep({ vary: { game: ['ring', 'official', gifts] } });
  await sweep({ base: { game: 'official', strategies: [await loadStrategy('./bold.js'), 'trader'] } });
  const { cells } = await sweep({ base: { game: 'exchange' }, vary: { saving: [0, 0.5] } });
  const change = mixed.cells[1].seats?.[0].difference?.winShare.n ?? mixed.cells[1].endedBy.bankruptcy;
  return [gift, houses, result.cells[0].stats.first.n, mixed.cells[0].stats.any.n, cells[0].spec.saving, change];
}

const noUtilities: lab.OfficialStrategy = ({ pending, players }, choices) =>
  pending.question === 'buy' && players[pending.seat].wealth > pending.price ? choices[0] : 'trader';
const real = play({ game: 'official', strategies: [noUtilities, 'human'] }, { events: true });
const rules: lab.OfficialSpec = real.spec;
const asked: lab.OfficialPending | undefined = real.pending;
const answer: lab.OfficialAction | undefined = asked?.choices[0];
const events: lab.OfficialEvent[] = real.events ?? [];
const start: lab.Position = lab.positionOf(real);
const dice: lab.Random = { below: () => 0, uniform: () => 0, die: () => 1, shuffle: (list) => list };
const definition: lab.ModelDefinition<{ gift: number }, number> = { name: 'still', setup: () => 1, round() {} };
const round = ({ state, options }: lab.ModelRound<{ gift: number }, number>): number => state + options.gift;
const statistic: lab.Statistic = ({ wealth, rounds }) => wealth[0] / rounds;
const poorest = ({ wealth }: lab.PlayedGame): number => Math.min(...wealth);
const measures: lab.Measures = lab.measure([1, 2], { weights: [3, 4] });
const ginis: (number | null)[] = [[1, 2], new Float64Array(2)].map((amounts) => lab.gini(amounts));
const tail: lab.TailIndex | null = lab.tailIndex([1, 2, 3]);
const data: Promise<lab.TableData> = lab.readTable('1\n2\n');
console.log(rules, answer, events, start, dice, definition, round, statistic, poorest, measures, ginis, tail, data);
