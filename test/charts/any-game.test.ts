import { describe, expect, test } from 'vitest';
import * as lab from '../../dist/index.js';

const close = (values) => values.map((value) => expect.closeTo(value, 4));
const named = ({ data }) => data.filter(({ name }) => name !== undefined);
const headings = ({ columns }) => columns.map(({ label }) => label);
const inline = { threads: 1 };

const gifts = lab.defineModel({
  name: 'gifts',
  options: { giftSize: 1, salary: 0 },
  round({ wealth, options, random }) {
    const giver = random.below(wealth.length);
    if (wealth[giver] < options.giftSize) return 'broke';
    wealth[giver] -= options.giftSize;
    wealth[random.below(wealth.length)] += options.giftSize + options.salary;
  },
});
const base = { game: gifts, players: 4, startingCash: 5, maxRounds: 30 };
const asked = { base, games: 40, statistics: { firstSeat: ({ wealth }) => wealth[0] }, atRounds: [1, 30] };
const own = await lab.sweep({ ...asked, vary: { salary: [0, 1], giftSize: [1, 2, 3] }, bySeat: true, lorenz: true });
const paired = await lab.compare({ ...asked, variants: { Larger: { giftSize: 3 } }, bySeat: true });
const exchange = await lab.sweep(
  { base: { game: 'exchange', players: 4, maxRounds: 30 }, vary: { saving: [0, 0.5] }, games: 5 },
  inline,
);

describe("a user's statistic", () => {
  test('is charted and tabled like a measure', () => {
    const means = own.cells.map(({ stats }) => stats.firstSeat.mean);
    const { layout, data } = lab.measureChart(own, 'firstSeat');
    expect(named({ data }).flatMap(({ y }) => y)).toEqual(close(means));
    expect([layout.xaxis.title.text, layout.yaxis.title.text]).toEqual(['Gift size', 'First seat']);
    expect(lab.heatmapChart(own, 'firstSeat').data[0].z.flat()).toEqual(close(means));
    expect(headings(lab.table(own))).toEqual(expect.arrayContaining(['Salary', 'Gift size', 'First seat']));
  });

  test('has paired differences', () => {
    const [before, after] = paired.cells.map(({ stats }) => stats.firstSeat.mean);
    expect(lab.differenceChart(paired, 'firstSeat').data[0].x).toEqual(close([after - before]));
    expect(headings(lab.table(paired))).toContain('First seat: change');
  });
});

test("a user's ending is drawn, and is 0 in a game that lacks it", () => {
  const bars = lab.endingsChart(own).data;
  expect(bars.map(({ name }) => name)).toEqual(['broke', 'Round limit']);
  expect(bars[0].x).toEqual(close(own.cells.map(({ endedBy }) => endedBy.broke)));
  const mixed = lab.measureChart({ Gifts: own.cells[2], Exchange: exchange.cells[0] }, 'broke', { x: 'group' });
  expect(mixed.data[0].x).toEqual(close([own.cells[2].endedBy.broke, 0]));
  expect(mixed.alt).toContain('The exchange game has no ending but its round limit');
});

test('every chart names its game', () => {
  const game = lab.play(base, { history: true });
  const ofGame = [lab.lorenzChart, lab.lorenzSliderChart, lab.balanceChart, lab.wealthChart].map((chart) =>
    chart(game),
  );
  const ofSweep = [lab.lorenzChart, lab.lorenzSliderChart, lab.roundsChart, lab.survivalChart, lab.seatChart];
  for (const { alt } of [...ofGame, ...ofSweep.map((chart) => chart(own))])
    expect(alt).toContain('4 players in the gifts model');
  expect(lab.measureChart(exchange).layout.xaxis.title.text).toBe('Saving (share kept)');
});

test('differences by seat are drawn against no change', () => {
  const { data, layout } = lab.seatChart(paired, 'wealthShare', { difference: true });
  const [before, after] = paired.cells.map(({ seats }) => seats.map(({ wealthShare }) => wealthShare.mean));
  expect(data.map(({ y }) => y)).toEqual([close(after.map((share, seat) => share - before[seat]))]);
  expect(layout.shapes).toMatchObject([{ name: 'No change', y0: 0 }]);
});

describe('the official game', () => {
  const deeds = [
    { square: 1, owner: 0, buildings: 4 },
    { square: 3, owner: 0, buildings: 5 },
    { square: 5, owner: 1, mortgaged: true },
  ];
  const spec = { game: 'official', strategies: 'human', start: { players: [{ cash: 100 }, { cash: 200 }], deeds } };

  test('shows houses, hotels and mortgages', () => {
    const game = lab.play(spec);
    const { data, alt } = lab.boardChart(game);
    expect([9, 7, 5].map((column) => data[0].hovertext[0][column])).toEqual([
      'Mediterranean Avenue (square 1): Player 0, 4 houses',
      'Baltic Avenue (square 3): Player 0, hotel',
      'Reading Railroad (square 5): Player 1, mortgaged',
    ]);
    expect(alt).toContain('Player 0 has 2 deeds, 4 houses, 1 hotel. Player 1 has 1 deed, 1 mortgage.');
    const { columns, rows } = lab.table(game);
    expect(headings({ columns }).slice(3, 6)).toEqual(['Houses', 'Hotels', 'Mortgaged']);
    expect(rows.map((row) => row.slice(3, 6).join())).toEqual(['4,1,0', '0,0,1']);
  });

  test('lends its squares to values of your own', () => {
    expect(lab.boardChart([...new Array(40).keys()], { game: 'official' }).alt).toContain('Boardwalk (square 39)');
  });

  test('names entrants, switches and positions', async () => {
    const base = { game: 'official', strategies: ['eager', 'patient'], maxRounds: 3 };
    const start = [100, 200].map((cash) => ({ players: [{ cash }, { cash }] }));
    const result = await lab.sweep({ base, vary: { auctions: [true, false], start }, games: 4 }, inline);
    const { data, layout } = lab.measureChart(result);
    expect(layout.yaxis.ticktext).toEqual(['auctions on', 'auctions off']);
    expect(data.map(({ name }) => name)).toEqual(['starting position #1', 'starting position #2']);
    const rotated = await lab.sweep({ base, rotateSeats: true, bySeat: true, games: 4 }, inline);
    expect(lab.seatChart(rotated).layout.yaxis.ticktext).toEqual(['eager', 'patient']);
  });
});

test.each([
  [() => lab.boardChart(lab.play()), 'which the ring game lacks'],
  [() => lab.boardChart(lab.play(base)), 'which the gifts game lacks'],
  [() => lab.roundsChart(own, 'firstSeat'), 'none by round'],
  [() => lab.measureChart(own, 'firstseat'), "'firstSeat'"],
  [() => lab.measureChart(own, 'winShare'), 'use seatChart'],
  [() => lab.measureChart({ own, exchange }, 'firstSeat'), 'Add statistics: { firstSeat'],
  [() => lab.differenceChart(paired, 'broke'), 'no paired difference'],
  [() => lab.seatChart(own, 'winShare', { difference: true }), 'Use compare()'],
])('a chart that makes no sense says so: %#', (chart, message) => {
  expect(chart).toThrow(lab.InputError);
  expect(chart).toThrow(message);
});
