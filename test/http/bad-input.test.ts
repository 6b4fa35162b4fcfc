import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { OPTION_FIELDS, SPEC_FIELDS } from '../../dist/http/fields.js';
import { get, getRaw, post, refusal, resultOf } from './requests.ts';

describe('a bad query', () => {
  it.each([
    ['players=12abc', 'players', 'from 1 to 10,000, got "12abc"'],
    ['players=2.5', 'players', 'got 2.5'],
    ['players=0', 'players', 'got 0'],
    ['players=0x10', 'players', 'got "0x10"'],
    ['players=1,000', 'players', 'A comma does not separate thousands here: type 1000.'],
    ['players=1.000', 'players', 'A point'],
    ['m=1.000', 'players', 'from 1 to 10,000'],
    ['landTax=50%25', 'landTax', 'type 0.5.'],
    ['players=', 'players', 'got ""'],
    ['players', 'players', 'got ""'],
    ['m=-1', 'players', 'got -1'],
    ['maxRounds=1e999', 'maxRounds', 'got Infinity'],
    ['players=2&players=2', 'players', 'given twice'],
    ['m=2&players=2', 'players', 'as m and as players'],
    ['history=true&history=false', 'history', 'given twice'],
    ['playrs=2', 'playrs', 'Allowed: game, players'],
    ['histroy=true', 'histroy', 'history, events, format'],
    ['__proto__=1', '__proto__', 'not an option'],
    ['constructor=1', 'constructor', 'not an option'],
    ['history=1', 'history', 'true or false'],
    ['format=xml', 'format', "'json', 'text' or 'csv'"],
    ['format=csv&events=true', 'format', 'events'],
    ['format=text&history=true', 'format', 'history'],
    ['format=text&events=true', 'format', 'events'],
    ['game=bord&strategies=buyer', 'game', "'ring', 'board'"],
    ['game=board&players=5', 'players', 'from 2 to 4'],
    ['game=board&n=40', 'properties', 'not an option of the board game'],
    ['strategies=buyer', 'strategies', 'not an option of the ring game'],
    ['landTax=1.5', 'landTax', 'from 0 to 1'],
    ['players=2&startingCash=1,2,3', 'startingCash', 'each of the 2 players'],
    ['game=official&start={players:[]}', 'start', 'must be JSON'],
    ['game=official&rolls=3,4', 'rolls', 'such as [[3, 4], [6, 6]]'],
    ['game=official&auctions=no', 'auctions', 'true or false'],
    ['game=./gifts.js', 'game', "'exchange'"],
    ['game=board&strategies=./bot.js', 'strategies', "'human'"],
    ['model=./gifts.js', 'model', 'not an option'],
    ['seed=', 'seed', 'not empty'],
    ['seed=a%00', 'seed', 'NUL'],
    ['seed=caf%E9', 'seed', 'UTF-8'],
    ['seed=100%', 'seed', '%25'],
    ['%FF=1', 'query', 'UTF-8'],
  ])('%s is a 400 that names %s', async (query, field, words) => {
    expect(await refusal(getRaw(query), 400, field)).toContain(words);
  });
});

describe('a bad body', () => {
  it.each([
    ['', 'body', 'empty'],
    ['players=4', 'body', 'JSON object'],
    ['{"players": 4,}', 'body', 'JSON object'],
    ['[4]', 'body', 'an object'],
    ['{"game": {"name": "mine", "round": "x"}}', 'game', 'got an object'],
    ['null', 'body', 'an object'],
    ['{"players": "4"}', 'players', 'got "4"'],
    ['{"players": null}', 'players', 'got null'],
    ['{"history": "true"}', 'history', 'true or false'],
    ['{"players": 2, "players" : 3}', 'players', 'given twice'],
    ['{"seed": 1, "s\\u0065ed": 2}', 'seed', 'given twice'],
    ['{"rounds": 2, "maxRounds": 3}', 'maxRounds', 'as rounds and as maxRounds'],
    ['{"spec": {"players": 2}, "players": 2}', 'spec', 'not an option'],
    ['{"__proto__": {"players": 2}}', '__proto__', 'not an option'],
  ])('%s is a 400 that names %s', async (body, field, words) => {
    expect(await refusal(post(body), 400, field)).toContain(words);
  });

  it('may not repeat a key of the query', async () => {
    expect(await refusal(post({ players: 2 }, 'm=2'), 400, 'players')).toContain('given twice');
  });

  it('is not suspected of repeats for what its strings hold', async () => {
    const seed = '}", "seed": "{\\';
    expect((await resultOf(post({ seed, players: 2 }))).spec).toMatchObject({ seed, players: 2 });
  });

  it('may start with a byte-order mark, but must be UTF-8', async () => {
    expect((await resultOf(post('\uFEFF{"seed":\r\n"café"}'))).spec.seed).toBe('café');
    for (const encoding of ['latin1', 'utf16le']) {
      expect(await refusal(post(Buffer.from('{"seed": "café"}', encoding)), 400, 'body')).toContain('UTF-8');
    }
  });

  it('may be a file that PowerShell wrote, in UTF-16 with its mark', async () => {
    const bytes = Buffer.from('\uFEFF{"seed": "café"}\r\n', 'utf16le');
    for (const body of [bytes, Buffer.from(bytes).swap16()])
      expect((await resultOf(post(body))).spec.seed).toBe('café');
    expect(await refusal(post(Buffer.from('{"m": 3}', 'utf16le')), 400, 'body')).toContain('UTF-8');
  });

  it('may be cut off', async () => {
    const body = new ReadableStream({ pull: (controller) => controller.error(new Error('aborted')) });
    expect(await refusal(post(body), 400, 'body')).toContain('cut off');
  });

  it('is never quoted at length', async () => {
    for (const body of [
      { ['k'.repeat(1e6)]: 1 },
      { salary: '"'.repeat(2e6) },
      `{"rents":${'['.repeat(1e5)}${']'.repeat(1e5)}}`,
    ]) {
      const response = await post(body);
      expect(response.status).toBe(400);
      expect((await response.text()).length).toBeLessThan(1000);
    }
  });
});

it('answers any keys and values with a result or a problem that names a field', async () => {
  const key = fc.constantFrom(...Object.keys(Object.assign({}, ...Object.values(SPEC_FIELDS), OPTION_FIELDS)));
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.nat(20), fc.constantFrom('board', 'human', 'text', true));
  await fc.assert(
    fc.asyncProperty(fc.dictionary(key, value, { maxKeys: 3 }), async (keys) => {
      const input = { ...keys, maxRounds: 20 };
      const texts = Object.entries(input).map(([name, given]) => [name, JSON.stringify(given).replace(/["[\]]/g, '')]);
      for (const response of [await post(input), await get(texts)]) {
        if (response.status !== 200)
          expect(await response.json()).toMatchObject({ status: 400, field: expect.any(String) });
      }
    }),
  );
});
