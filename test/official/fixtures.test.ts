import { expect, test } from 'vitest';
import { play } from '../../lib/game/play.js';
import { CARDS, DECK_NAMES } from '../../lib/models/official/pieces/cards.js';
import { DEED_ON } from '../../lib/models/official/pieces/deeds.js';
import { OFFICIAL_SQUARES } from '../../lib/models/official/pieces/squares.js';
import { fixture } from '../support/fixtures.js';

const games = fixture('official-games').cases.map((game, index) => ({ index, ...game }));

test.each(games)('a separate implementation: game $index', ({ spec, expected }) => {
  const result = play(spec);
  expect(result).toMatchObject({ spec, ...expected });
  expect(play(JSON.parse(JSON.stringify(result.spec)))).toEqual(result);
});

test('the squares are the US board of 2008', () => {
  const hyphenated = (name) => name.replaceAll('_', '-');
  const { squares } = fixture('official-board');
  expect(OFFICIAL_SQUARES).toHaveLength(squares.length);
  for (const { index, kind, group, price, rents, houseCost, mortgage, amount, rentsByOwnedCount } of squares) {
    const square = OFFICIAL_SQUARES[index];
    expect([square.kind, square.price ?? null, square.tax]).toEqual([hyphenated(kind), price, amount]);
    expect(DEED_ON[index]?.mortgage ?? null).toBe(mortgage);
    if (kind === 'street')
      expect(square).toEqual({ name: squares[index].name, kind, group: hyphenated(group), price, rents, houseCost });
    if (kind === 'railroad') expect([...DEED_ON[index].rents.slice(1)]).toEqual(rentsByOwnedCount);
  }
});

test.each(DECK_NAMES)('the %s cards have the published effects', (deck) => {
  const effects = {
    move_to: 'move-to',
    move_by: 'back-three',
    go_to_jail: 'go-to-jail',
    keep_jail_release: 'jail-card',
    collect_from_bank: 'collect',
    pay_bank: 'pay',
    pay_each_player: 'pay-each',
    collect_from_each_player: 'collect-from-each',
    pay_per_building: 'repairs',
  };
  const published = fixture('official-cards')[deck].map(({ effect, group, square, amount, house, hotel }) => ({
    effect: effects[effect] ?? `next-${group}`,
    ...{ square, amount, house, hotel },
  }));
  expect(CARDS[deck].map(({ text, ...effect }) => effect)).toEqual(published);
});
