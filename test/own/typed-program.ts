// A user's program. It is only type-checked, by our compiler and by the older one that checks notebook cells.
import type * as lab from '../../dist/index.js';
import {
  atRound,
  compare,
  defineModel,
  gini,
  loadModel,
  loadStatistics,
  loadStrategy,
  lorenzChart,
  measureChart,
  play,
  saveSweep,
  sweep,
} from '../../dist/index.js';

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

const everyGame: lab.AnyGameResult[] = [
  play(),
  play({ game: 'board' }),
  play({ game: 'official' }),
  play({ game: 'exchange' }),
];
for (const result of everyGame) {
  const spec: lab.AnySpec = result.spec;
  const pending: lab.AnyPending | undefined = result.pending;
  const events: lab.AnyGameEvent[] = result.events ?? [];
  const [official, exchange] = [spec.game === 'official' && spec.goBonus, spec.game === 'exchange' && spec.saving];
  const cards = events.map((event) => event.type === 'card' && event.text);
  const replay: lab.AnyGameResult = play(spec);
  lorenzChart(replay, { title: `${[official, exchange, pending?.question, cards, result.pot]}` });
}
export const named: [lab.ResultFor<'official'>, lab.ResultFor<typeof gifts>] = [play({ game: 'official' }), game];

const talent = defineModel({
  name: 'talent',
  defaults: { players: 1000, startingCash: 10, maxRounds: 80 },
  setup: ({ wealth, random }) => ({ talent: wealth.map(() => 0.6 + 0.1 * random.normal()) }),
  round({ wealth, state }) {
    wealth[0] += state.talent[0];
  },
  traits: ({ state }) => ({ talent: state.talent }),
});
gini(play({ game: talent }).traits.talent);
// @ts-expect-error A misspelt trait.
play({ game: talent }).traits.talnet;
// @ts-expect-error A model with no traits.
gini(game.traits.talent);
gini(game);

export async function observe(): Promise<number[]> {
  const result = await sweep(
    {
      base: { game: talent },
      atRounds: [20, 40],
      statistics: { firstTalent: ({ traits }) => traits.talent[0] },
      roundStatistics: { poor: ({ wealth, round, spec }) => wealth.length / round / spec.players },
    },
    { onGame: ({ measures, atRounds }) => [measures.poor, atRounds?.[0].measures.poor] },
  );
  const [cell] = result.cells;
  measureChart(result, 'poor');
  // @ts-expect-error It has one value for a whole game.
  atRound(cell, 20).whileRunning.firstTalent;
  return [cell.stats.firstTalent.n, cell.stats.poor.n, atRound(cell, 20).carriedForward.poor.n];
}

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
