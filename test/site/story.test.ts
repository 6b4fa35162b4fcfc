import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { play } from '../../dist/index.js';
import { modelFor } from '../../dist/models/lookup.js';
import { storyOf } from '../../dist/site/playground/table/story.js';
import { randomSpecs } from '../official/random-specs.ts';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
const tell = (input) => storyOf(modelFor(input.game), play(input).spec, NAMES);
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const texts = (lines) => lines.map(({ text }) => text);
const owned = (owner, squares, more = {}) => squares.map((square) => ({ square, owner, ...more }));
const DONE = { type: 'done' };

/** `rolls` begins with Ann's. The default takes her to the jail, as a visitor. */
function scene({ cash = [1500, 1000], deeds = [], strategies = ['human', 'trader'], rolls = [[4, 6]], ...more }) {
  return { game: 'official', strategies, start: { players: cash.map((cash) => ({ cash })), deeds }, rolls, ...more };
}

/** Plays a whole game with `seat` answering as `strategy` does, and stops it again after a share of the answers. */
function stoppedAt(input, seat, strategy, share) {
  const strategies = input.strategies.map((bot, place) => (place === seat ? strategy : bot));
  const { spec } = play({ ...input, strategies });
  return { ...spec, choices: spec.choices.slice(0, Math.round(share * spec.choices.length)) };
}

const shares = fc.integer({ min: 0, max: 10 }).map((tenths) => tenths / 10);
const boardSpecs = fc.record({
  game: fc.constant('board'),
  strategies: fc.array(fc.constantFrom(...Object.keys(modelFor('board').bots)), { minLength: 2, maxLength: 4 }),
  seed: fc.nat(),
});
const humanGames = fc.oneof(
  fc.tuple(randomSpecs, shares).map(([spec, share]) => stoppedAt(spec, 1, () => 'trader', share)),
  fc.tuple(boardSpecs, shares).map(([spec, share]) => stoppedAt(spec, 1, (_, choices) => choices[0], share)),
);

describe('what happened since my last answer', () => {
  it('is told in order, with the amounts that are mine', () => {
    const rolls = [
      [4, 6],
      [2, 3],
      [3, 2],
    ];
    const deeds = [...owned(0, [5]), ...owned(1, [15, 25])];
    const { news, question } = tell(scene({ deeds, rolls, strategies: ['human', 'patient'], choices: [DONE] }));
    expect(texts(news.earlier)).toEqual(['Ann rolls 4+6 to Jail, just visiting.']);
    expect(news.lines.map(({ text, cash }) => [text, cash])).toEqual([
      ['Bob rolls 2+3 to Reading Railroad.', 0],
      ['Bob pays Ann $25 in rent.', 25],
      ['Ann rolls 3+2 to Pennsylvania Railroad.', 0],
      ['Ann pays Bob $50 in rent.', -50],
    ]);
    expect([news.cash, question.text]).toEqual([-25, 'Anything else this turn?']);
  });

  it("accounts for every dollar of a human's change of cash, as plain JSON", () => {
    fc.assert(
      fc.property(humanGames, (spec) => {
        fc.pre(spec.choices.length > 0);
        const [before, after] = [spec.choices.slice(0, -1), spec.choices].map(
          (choices) => play({ ...spec, choices }).players[1].balance,
        );
        const story = tell(spec);
        expect(story.news.cash).toBe(after - before);
        if (story.news.leftOut === 0) expect(sum(story.news.lines.map(({ cash }) => cash))).toBe(after - before);
        expect(JSON.parse(JSON.stringify(story))).toEqual(story);
      }),
      { numRuns: 60 },
    );
  });

  it("goes back to each human's own last answer", () => {
    const rolls = [
      [4, 6],
      [1, 3],
      [4, 6],
    ];
    const { news } = tell(scene({ strategies: 'human', rolls, choices: [DONE, DONE] }));
    expect(news.reader).toBe(0);
    expect(texts(news.lines)).toEqual([
      'Bob rolls 1+3 to Income Tax.',
      'Bob pays the bank $200 in tax.',
      'Ann rolls 4+6 to Free Parking.',
    ]);
  });
});

describe('the answer to an offer', () => {
  const deeds = [...owned(0, [16, 18, 5]), ...owned(1, [19])];
  const offer = { type: 'offer', to: 1, give: { cash: 10 }, take: { deeds: [19] } };
  const replyIn = (more) => tell(scene({ deeds, choices: [offer], ...more })).question.reply;
  const lastEvent = (spec, answer) =>
    play({ ...spec, choices: [...spec.choices, answer] }, { events: true }).events.findLast((event) => 'give' in event);

  it('names a price that trader takes, where it refuses a dollar less', () => {
    let priced = 0;
    const offers = fc.tuple(randomSpecs, fc.nat(), fc.nat(), fc.constantFrom(-300, -20, 0, 20));
    fc.assert(
      fc.property(offers, ([rules, mine, theirs, cash]) => {
        const strategies = rules.strategies.map((_, seat) => (seat === 0 ? 'human' : 'trader'));
        const spec = { ...rules, strategies, trading: true, choices: [] };
        let game = play(spec);
        for (; game.pending && game.pending.question !== 'manage'; game = play(spec)) {
          spec.choices.push(game.pending.choices.at(-1));
        }
        if (!game.pending || game.players[1].bankruptIn !== null) return;
        const isBare = (square) => !game.deeds.some((deed) => deed.buildings > 0 && Math.abs(deed.square - square) < 4);
        const pick = (seat, bits) => game.players[seat].properties.filter(isBare).filter((_, at) => (bits >> at) & 1);
        const give = { deeds: pick(0, mine % 4), cash: Math.min(Math.max(cash, 0), game.players[0].balance) };
        const take = { deeds: pick(1, theirs), cash: Math.min(Math.max(-cash, 0), game.players[1].balance) };
        const isMortgaged = (square) => game.deeds.some((deed) => deed.square === square && deed.mortgaged);
        if (take.deeds.length === 0 || [...give.deeds, ...take.deeds].some(isMortgaged)) return;
        spec.choices.push({ type: 'offer', to: 1, give, take });
        const { agreeable } = tell(spec).question.reply;
        if (!agreeable) return;
        priced++;
        expect(lastEvent(spec, agreeable).type).toBe('trade');
        const less = structuredClone(agreeable);
        if (less.give.cash > 0) less.give.cash--;
        else less.take.cash++;
        expect(lastEvent(spec, less).type).toBe('refusal');
      }),
      { numRuns: 300 },
    );
    expect(priced).toBeGreaterThan(10);
  });

  it('keeps a refused offer while its maker raises cash, and for that turn only', () => {
    const { text, refused } = replyIn({ choices: [offer, { type: 'mortgage', square: 5 }] });
    expect(text).toMatch(/^Bob refuses \$10 for New York Avenue\. Bob would agree to a deal that is \$[\d,]+ better: /);
    expect(refused).toEqual(offer);
    const rolls = new Array(3).fill([4, 6]);
    const later = tell(scene({ deeds, rolls, strategies: ['human', 'patient'], choices: [offer, DONE] }));
    expect(later.question).toMatchObject({ text: 'Anything else this turn?', reply: null });
  });

  it('lowers the cash that was asked for, before it asks for any', () => {
    const sale = { type: 'offer', to: 1, give: { deeds: [5] }, take: { cash: 1000 } };
    const { give, take } = replyIn({ choices: [sale] }).agreeable;
    expect([give.cash, take.cash > 0 && take.cash < 1000]).toEqual([0, true]);
  });

  it('offers no price that cannot be paid, and none for cash alone', () => {
    expect(replyIn({ cash: [20, 1000] })).toEqual({
      text: expect.stringMatching(/for New York Avenue, but Ann has only \$20\.$/),
      refused: offer,
    });
    expect(replyIn({ choices: [{ ...offer, take: { cash: 99 } }] }).text).toBe('Bob refuses $10 for $99.');
  });

  it('comes from any seat', () => {
    const refusal = 'Bob refuses $10 for New York Avenue.';
    expect(replyIn({ strategies: ['human', 'eager'] }).text).toBe(`${refusal} Bob never trades.`);
    expect(replyIn({ strategies: 'human', choices: [offer, { type: 'refuse' }] }).text).toBe(refusal);
    expect(replyIn({ strategies: 'human', choices: [offer, { type: 'accept' }] })).toEqual({
      text: 'Bob accepts $10 for New York Avenue.',
    });
  });
});

describe('a finished game', () => {
  // Ann cannot pay $450 on Baltic Avenue. Cy then pays $250 on Mediterranean Avenue, and comes round again.
  const deeds = [...owned(1, [1, 3], { buildings: 5 }), ...owned(0, [5]), ...owned(0, [15], { mortgaged: true })];
  const players = [{ cash: 30 }, { cash: 100 }, { cash: 300, position: 38 }];
  const rolls = [
    [1, 2],
    [4, 6],
    [1, 2],
    [4, 6],
    [1, 1],
  ];
  const ruinous = { game: 'official', start: { players, deeds }, rolls };
  const ANN =
    'Ann is bankrupt in round 1, owing $450 in rent: Bob takes $30 and 2 deeds. The rent was for Baltic Avenue, with a hotel. Mortgages would have raised only $100 more.';

  it('tells a ruined human how, and what happened afterwards', () => {
    const { ruins, news, ending } = tell({ ...ruinous, strategies: ['human', 'patient', 'patient'] });
    expect(texts(ruins)).toEqual([ANN]);
    expect(news.lines.map(({ cash }) => cash)).toEqual([0, -30]);
    expect(ending.moments[0].sequel).toBe(
      'Bob now has all of brown, and goes on to collect $250 in rent and ruin Ann and Cy.',
    );
    expect(texts(ending.afterwards)).toEqual([
      expect.stringMatching(/^Cy is bankrupt in round 2, owing \$450 in rent: Bob takes \$250 and 0 deeds/),
    ]);
  });

  it('tells a ruin at the next question, when other humans play on', () => {
    const spec = { ...ruinous, strategies: ['human', 'human', 'patient'] };
    expect(texts(tell(spec).ruins)).toEqual([ANN]);
    expect(tell({ ...spec, choices: [DONE] }).ruins).toEqual([]);
  });

  it('names the trade that made a group, and what the group cost and earned', () => {
    const trade = { type: 'offer', to: 1, give: { cash: 300 }, take: { deeds: [1] } };
    const choices = [trade, { type: 'accept' }, { type: 'build', square: 3 }, DONE, DONE];
    const deeds = [...owned(0, [3]), ...owned(1, [1])];
    const { ending } = tell(scene({ strategies: 'human', deeds, rolls: [rolls[1], rolls[0]], choices, maxRounds: 1 }));
    expect(ending.moments).toEqual([
      {
        round: 1,
        text: 'Ann trades with Bob: $300 for Mediterranean Avenue.',
        sequel: 'Ann now has all of brown, and goes on to spend $50 on buildings there and collect $20 in rent.',
      },
    ]);
  });

  it("has an account that adds up, and every player's ruin", () => {
    fc.assert(
      fc.property(fc.oneof(randomSpecs, boardSpecs), (spec) => {
        const { account, moments } = tell(spec).ending;
        const { players } = play(spec);
        const entries = [account[0], ...account.filter(({ isFlow }) => isFlow)];
        for (const { id, balance, bankruptIn } of players) {
          expect(sum(entries.map(({ amounts }) => amounts[id]))).toBe(balance);
          expect(moments.find(({ ruined }) => ruined === id)?.round ?? null).toBe(bankruptIn);
        }
      }),
    );
  });

  it('says so when nobody made a group', () => {
    expect(tell(scene({ strategies: 'patient', maxRounds: 1 })).ending.note).toMatch(/^Nobody ever held a whole/);
  });

  it('stays short however long the game, and says what it left out', () => {
    const spec = { game: 'official', strategies: 'random', basicIncome: 2000, maxRounds: 1000 };
    const story = tell(spec);
    expect(story.news.leftOut + story.news.lines.length).toBe(play(spec, { events: true }).events.length);
    expect(story.ending.note).toMatch(/^Left out: [\d,]+ other deals/);
    expect(JSON.stringify(story).length).toBeLessThan(30_000);
  });
});
