import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { describe, expect, it } from 'vitest';
import { specFromText } from '../../dist/game/spec-text.js';
import { underFullNames } from '../../dist/http/query.js';
import { play, sweep } from '../../dist/index.js';
import { lessonPage } from '../../dist/site/lesson.js';
import { chapters } from '../../dist/site/manual.js';
import { ROOT } from '../support/command.js';

const source = readFileSync(join(ROOT, 'docs/lesson.md'), 'utf8');
const YARD_SALE = { game: 'exchange', exchangeRule: 'yard-sale', stake: 0.2, startingCash: 100 };
const numberIn = (text) => Number.parseFloat(text.replaceAll(',', ''));

/** The rows of the table whose first heading is `corner`, with its headings first. */
function tableAt(corner) {
  const [lines] = new RegExp(`^\\| ${corner} \\|.*\\n(\\|.*\\n)+`, 'm').exec(source);
  const cellsOf = (line) => line.replaceAll(/[*,]/g, '').slice(2, -2).split(' | ');
  return lines.trim().split('\n').toSpliced(1, 1).map(cellsOf);
}

async function statsOf(base) {
  return (await sweep({ base, games: 2000, measures: ['bottom50Share'] })).cells[0].stats;
}

function spread({ quantiles }, scale = 1, digits = 2) {
  const [middle, low, high] = ['p50', 'p2_5', 'p97_5'].map((key) => (quantiles[key] * scale).toFixed(digits));
  return `${middle} (${low} to ${high})`;
}

describe("the lesson's figures are those of our sweeps", () => {
  it.each([
    ['Pupils', (players) => ({ ...YARD_SALE, players: Number(players) })],
    ['Bots', (strategies) => ({ game: 'official', players: 4, strategies })],
  ])('by %s and rounds', async (corner, rulesOf) => {
    const [[, ...lengths], ...rows] = tableAt(corner);
    expect(rows.length).toBeGreaterThan(1);
    for (const [who, ...claims] of rows) {
      for (const [column, claim] of claims.entries()) {
        expect(claim).toBe(spread((await statsOf({ ...rulesOf(who), maxRounds: numberIn(lengths[column]) })).gini));
      }
    }
  });

  it.each(tableAt('Rounds').slice(1))('after %s rounds with a tax of %s', async (rounds, tax, ...claims) => {
    const rules = { ...YARD_SALE, players: 28, maxRounds: numberIn(rounds), wealthTax: numberIn(tax) / 100 };
    const { gini, maxOverMean, bottom50Share } = await statsOf(rules);
    expect(claims).toEqual([spread(gini), spread(maxOverMean, 100, 0), spread(bottom50Share, 100, 0)]);
  });

  it('and bigger bets leave a far wider gap under the same tax', async () => {
    const taxed = { ...YARD_SALE, players: 28, maxRounds: 200, wealthTax: 0.05 };
    const [small, big] = [await statsOf(taxed), await statsOf({ ...taxed, stake: 0.5 })];
    expect(big.gini.quantiles.p2_5).toBeGreaterThan(small.gini.quantiles.p97_5);
  });
});

describe('the game as pupils play it', () => {
  const STAKES = [...source.matchAll(/^- (\d+)–(\d+) → \*\*(\d+)\*\*$/gm)].map((row) => row.slice(1).map(Number));
  const wholeDollars = (poorer) => Math.round(poorer / 5);

  /** The mean Gini of 10,000 classes in two rows, with none of the library's code. Each call tosses the same coins. */
  function meanGini(pupils, stakeOf, placesMoved = 1) {
    const [coin, row, classes] = [seedrandom('class'), pupils / 2, 10_000];
    let gaps = 0;
    for (let played = 0; played < classes; played++) {
      const dollars = new Array(pupils).fill(100);
      for (let round = 0; round < 10; round++) {
        for (let one = 0; one < row; one++) {
          const other = row + ((one + round * placesMoved) % row);
          const won = stakeOf(Math.min(dollars[one], dollars[other])) * (coin.quick() < 0.5 ? 1 : -1);
          dollars[one] += won;
          dollars[other] -= won;
        }
      }
      for (const mine of dollars) for (const yours of dollars) gaps += Math.abs(mine - yours);
    }
    return gaps / (2 * pupils * pupils * 100) / classes;
  }

  it('has a table of stakes with no gap, each a fifth to the nearest dollar', () => {
    const amounts = STAKES.flatMap(([from, to, stake]) =>
      Array.from({ length: to - from + 1 }, (_, step) => [from + step, stake]),
    );
    expect(amounts).toEqual(Array.from({ length: 150 }, (_, step) => [3 + step, wholeDollars(3 + step)]));
  });

  it('has a Gini that rounding to whole dollars moves by less than 0.001', () => {
    expect(Math.abs(meanGini(28, wholeDollars) - meanGini(28, (poorer) => poorer / 5))).toBeLessThan(0.001);
  });

  it.each([20, 28, 36])('is within the promised distance of the simulated game, for %i pupils', async (players) => {
    const promised = Number(/by less than (0\.\d+)/.exec(source)[1]);
    const { cells } = await sweep({ base: { ...YARD_SALE, players, maxRounds: 10 }, games: 10_000 });
    expect(Math.abs(meanGini(players, wholeDollars) - cells[0].stats.gini.mean)).toBeLessThan(promised);
  });

  it('ends more equal if partners never change', () => {
    expect(meanGini(28, wholeDollars, 0)).toBeLessThan(meanGini(28, wholeDollars) - 0.02);
  });
});

it('has steps that add up to 50 minutes', () => {
  const minutes = source.match(/(?<=^## .*\()\d+(?= minutes\))/gm).map(Number);
  expect(minutes.reduce((sum, step) => sum + step)).toBe(50);
});

it('links to pages with rules that can be played, and is no chapter of the manual', () => {
  const links = [...lessonPage(() => 'manual.html').body.matchAll(/href="(?:playground|your-data)\.html\?([^"]+)"/g)];
  const specs = links.map(([, query]) => underFullNames([...new URLSearchParams(query.replaceAll('&amp;', '&'))]));
  const played = specs.map((texts) => play(specFromText(texts)).spec);
  const official = { game: 'official' };
  expect(played).toMatchObject([YARD_SALE, YARD_SALE, { ...YARD_SALE, wealthTax: 0.05 }, official, official]);
  expect(chapters().map(({ name }) => name)).not.toContain('manual-lesson.html');
});
