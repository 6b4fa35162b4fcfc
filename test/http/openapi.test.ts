import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, it } from 'vitest';
import { SPEC_FIELDS } from '../../dist/http/fields.js';
import { handleOpenApi } from '../../dist/http/openapi.js';
import { handleSquares } from '../../dist/http/squares.js';
import { get, post, resultOf } from './requests.ts';

const text = await (await handleOpenApi(new Request('http://127.0.0.1/api/openapi'))).text();
const document = JSON.parse(text);
const operations = document.paths['/api/game'];

// The document lets responses gain keys. Here its objects are closed, so that a key it omits fails the test.
const closed = JSON.parse(text, (_, node) =>
  node?.type === 'object' ? { additionalProperties: false, ...node } : node,
);
const ajv = new Ajv2020({ strictTypes: false, keywords: ['components'] });
const checkerOf = (schema) => ajv.compile({ ...schema, components: closed.components });

const schemaOf = ({ schema, content }) => schema ?? content['application/json'].schema;

async function expectDocumented(method, request, status, path = '/api/game') {
  const response = await request;
  expect(response.status).toBe(status);
  const type = response.headers.get('content-type').split(';')[0];
  const check = checkerOf(document.paths[path][method].responses[status].content[type].schema);
  check(type.startsWith('text/') ? await response.text() : await response.json());
  expect(check.errors).toBeNull();
}

it('holds only valid JSON Schemas', () => {
  expect(document.openapi).toBe('3.1.0');
  const schemas = [...Object.values(document.components.schemas), ...operations.get.parameters.map(schemaOf)];
  for (const schema of schemas) expect(ajv.validateSchema(schema), JSON.stringify(schema)).toBe(true);
});

it('has a parameter for every key of the schema, every alias and every option, once', () => {
  const keys = [
    ...Object.keys(Object.assign({}, ...Object.values(SPEC_FIELDS))),
    'm',
    'n',
    'rounds',
    'history',
    'events',
    'format',
  ];
  expect(operations.get.parameters.map(({ name }) => name).sort()).toEqual(keys.sort());
});

describe('real responses fit it', () => {
  it.each([
    [200, ''],
    [200, 'history=true&events=true&wealthTax=0.1&rents=1,2,3&startingCash=4,5&maxRounds=20&seed=demo'],
    [200, 'startingCash=0&salary=0'],
    [200, 'onBankruptcy=debt&maxRounds=50'],
    [200, 'onBankruptcy=land-to-bank&salary=0&players=3'],
    [200, 'game=board&players=2&seed=2'],
    [200, 'game=board&strategies=random,investor&history=true&events=true'],
    [200, 'game=board&strategies=human,buyer&choices=buy'],
    [200, 'game=exchange&exchangeRule=yard-sale&players=5&maxRounds=9&history=true&events=true'],
    [200, 'game=official&freeParkingPot=true&dice=1,2,2&history=true&events=true&maxRounds=80'],
    [200, 'game=official&goal=everyone-doubled&basicIncome=5000'],
    [
      200,
      'game=official&maxRounds=1&start={"players":[{"cash":9,"jailCards":["chance"]},{"cash":0,"bankrupt":true},{"cash":9}]}',
    ],
    [200, 'format=text'],
    [200, 'format=csv'],
    [400, 'players=0'],
    [422, 'players=1&maxRounds=1e9&events=true'],
  ])('%i for GET ?%s', (status, query) => expectDocumented('get', get(query), status));

  it.each([
    [200, 'game=board'],
    [200, 'game=official'],
    [400, 'game=ring'],
  ])('%i for /api/squares?%s', (status, query) =>
    expectDocumented(
      'get',
      handleSquares(new Request(`http://127.0.0.1/api/squares?${query}`)),
      status,
      '/api/squares',
    ),
  );

  it('for each of the six questions of the official game', async () => {
    const check = checkerOf({ $ref: '#/components/schemas/Result' });
    const players = [{ cash: 100, position: 10, inJail: true }, { cash: 500 }];
    const start = { players, deeds: [{ square: 39, owner: 0 }] };
    const spec = {
      game: 'official',
      strategies: 'human',
      start,
      rolls: [
        [1, 2],
        [1, 2],
        [2, 2],
      ],
    };
    const offer = { type: 'offer', to: 1, give: { cash: 50 }, take: {} };
    const bids = [0, 0].map((amount) => ({ type: 'bid', amount }));
    const [pay, decline, accept, done] = ['pay', 'decline', 'accept', 'done'].map((type) => ({ type }));
    const answers = [pay, decline, ...bids, offer, accept, done];
    const inDebt = { ...spec, start: { ...start, players: [{ cash: 100 }, { cash: 9 }] }, rolls: [[1, 3]] };
    const asked = new Set();
    for (const body of [inDebt, ...answers.map((_, count) => ({ ...spec, choices: answers.slice(0, count) }))]) {
      const result = await resultOf(post(body));
      expect(check(result), JSON.stringify(result.pending)).toBe(true);
      asked.add(result.pending.question);
    }
    expect([...asked].sort()).toEqual(['bid', 'buy', 'debt', 'jail', 'manage', 'offer']);
  });

  it('for POST, and for another method', async () => {
    await expectDocumented('post', post({ game: 'board', strategies: 'human' }), 200);
    await expectDocumented('post', post('{'), 400);
    await expectDocumented('post', post(' '.repeat(4_400_001)), 413);
    await expectDocumented('get', get('', { method: 'PUT' }), 405);
  });
});

it('allows just the bodies that the endpoint allows', async () => {
  const allows = checkerOf(operations.post.requestBody.content['application/json'].schema);
  const parameters = new Map(operations.get.parameters.map((each) => [each.name, checkerOf(schemaOf(each))]));
  const values = [0, 1, 2, 0.5, -1, 5, 10_001, 100_001, 1e13, '', 'x'.repeat(1001), null, true, [], [1, 2], {}];
  values.push('properties', 'flat', 'debt', 'snake', 'miser', ['buyer', 'random'], ['buyer']);
  for (const game of Object.keys(SPEC_FIELDS)) {
    for (const key of [...Object.keys(Object.assign({}, ...Object.values(SPEC_FIELDS))), 'colour']) {
      for (const value of values) {
        // The validator takes an empty list for an empty object, which does no harm.
        if (key === 'decks' && value?.length === 0) continue;
        // A long game is valid, but may outrun the budget.
        if (key === 'maxRounds' && value > 5) continue;
        const body = { game, maxRounds: 1, [key]: value };
        const { ok } = await post(body);
        expect(ok, JSON.stringify(body)).toBe(allows(body));
        // A query's parameter serves every game, so it may allow more, but never less.
        if (ok) expect(parameters.get(key)(value), JSON.stringify(body)).toBe(true);
      }
    }
  }
});
