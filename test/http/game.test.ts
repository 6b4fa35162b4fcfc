import { describe, expect, it } from 'vitest';
import { play } from '../../dist/game/play.js';
import { SPEC_FIELDS } from '../../dist/http/fields.js';
import { BOTS } from '../../dist/models/board/strategies.js';
import { fixture } from '../support/fixtures.ts';
import { get, getRaw, post, refusal, resultOf } from './requests.ts';

describe('the ring game', () => {
  it.each(fixture('ring-games').games)('prints what the C exercise prints: $why', async ({ spec, output }) => {
    const response = await get({ ...spec, format: 'text' });
    expect(response.headers.get('content-type')).toBe('text/plain; charset=utf-8');
    expect(await response.text()).toBe(output);
    expect(await (await post(spec, 'format=text')).text()).toBe(output);
  });

  it("plays the exercise's first sample run when asked for nothing", async () => {
    expect(await resultOf(get())).toMatchObject({ rounds: 5, measures: { maxOverMean: 2.8 } });
  });

  it('takes m, n and rounds, in the query and in the body', async () => {
    const expected = play({ players: 3, properties: 13, maxRounds: 50 });
    expect(await resultOf(get('m=3&n=13&rounds=50'))).toEqual(expected);
    expect(await resultOf(post({ m: 3, n: 13, rounds: 50 }))).toEqual(expected);
  });

  const OPTIONS = {
    game: ['ring'],
    players: [4],
    properties: [1],
    maxRounds: [1],
    startingCash: ['properties', 7.5, [10, 0, 300]],
    salary: ['properties', 0, 1e12],
    rents: ['linear', 'flat', [3], [1, 2.5, 0, 40]],
    onBankruptcy: ['stop', 'continue', 'debt', 'land-to-creditor', 'land-to-bank'],
    turnOrder: ['fixed', 'shuffle', 'rotate', 'snake'],
    landTax: [0.25, 1],
    wealthTax: [1e-7, 0.5],
    basicIncome: [12.5],
    seed: [0, 'demo', 'demo:7', '007', 'a b+c&d=é,😀', 'true', 1766000000000],
  };

  it('has a case below for every option', () => {
    expect(Object.keys(OPTIONS)).toEqual(Object.keys(SPEC_FIELDS.ring));
  });

  it.each(Object.entries(OPTIONS))('gives the result of play for %s, by GET and by POST', async (key, values) => {
    for (const value of values) {
      const spec = { maxRounds: 30, [key]: value };
      const expected = play(spec, { history: true, events: true });
      expect(await resultOf(get({ ...spec, history: true, events: true }))).toEqual(expected);
      expect(await resultOf(post({ ...spec, history: true }, 'events=true'))).toEqual(expected);
    }
  });

  it('leaves out history and events unless they are asked for', async () => {
    const keys = Object.keys(await resultOf(get('history=false')));
    expect(keys).not.toContain('history');
    expect(keys).not.toContain('events');
  });

  it("replays a result's spec", async () => {
    const result = await resultOf(get('seed=demo&startingCash=5,50,500&landTax=0.1'));
    expect(await resultOf(post(result.spec))).toEqual(result);
  });

  it('reads a seed as a person types it into the address bar', async () => {
    expect((await resultOf(getRaw('&seed=x=y+é&'))).spec.seed).toBe('x=y é');
  });
});

describe('the board game', () => {
  it('matches the games of a separate implementation', async () => {
    for (const { spec, expected } of fixture('board-games').games) {
      expect(await resultOf(get(spec))).toMatchObject(expected);
    }
  });

  it.each(Object.keys(BOTS))('seats the %s', async (strategies) => {
    const spec = { game: 'board', strategies, seed: 'demo' };
    expect(await resultOf(get(spec))).toEqual(play(spec));
  });

  it('takes humans through a whole game, one question a request', async () => {
    const { spec, expected } = fixture('board-games').games[2];
    const asBuyer = { buy: 'buy', jail: 'pay', auction: 'keep' };
    const choices = [];
    const ask = () => resultOf(post({ ...spec, strategies: 'human', choices }));
    let result = await ask();
    while (result.pending) {
      expect(result).toMatchObject({ endedBy: null, winners: [] });
      expect(result.pending.choices).toContain(asBuyer[result.pending.question]);
      choices.push(asBuyer[result.pending.question]);
      result = await ask();
    }
    expect(choices.length).toBeGreaterThan(10);
    expect(result).toMatchObject(expected);
    expect(await resultOf(get(result.spec))).toEqual(result);

    choices.push('buy');
    expect(await refusal(post({ ...spec, strategies: 'human', choices }), 400, 'choices')).toContain('answers');
  });

  it('names the legal answers when given another', async () => {
    const detail = await refusal(post({ game: 'board', strategies: 'human', choices: ['bid'] }), 400, 'choices');
    expect(detail).toContain("choices[0] must be 'buy' or 'decline'");
  });

  it('does not hide a pending question behind a table', async () => {
    expect(await refusal(get('game=board&strategies=human&format=text'), 400, 'format')).toContain('question');
  });
});
