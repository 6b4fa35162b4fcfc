import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, it } from 'vitest';
import { SPEC_FIELDS } from '../../dist/http/fields.js';
import { handleOpenApi } from '../../dist/http/openapi.js';
import { get, post } from './requests.ts';

const text = await (await handleOpenApi(new Request('http://127.0.0.1/api/openapi'))).text();
const document = JSON.parse(text);
const operations = document.paths['/api/game'];

// The document lets responses gain keys. Here its objects are closed, so that a key it omits fails the test.
const closed = JSON.parse(text, (_, node) =>
  node?.type === 'object' ? { additionalProperties: false, ...node } : node,
);
const ajv = new Ajv2020({ strictTypes: false, keywords: ['components'] });
const checkerOf = (schema) => ajv.compile({ ...schema, components: closed.components });

async function expectDocumented(method, request, status) {
  const response = await request;
  expect(response.status).toBe(status);
  const type = response.headers.get('content-type').split(';')[0];
  const check = checkerOf(operations[method].responses[status].content[type].schema);
  check(type === 'text/plain' ? await response.text() : await response.json());
  expect(check.errors).toBeNull();
}

it('holds only valid JSON Schemas', () => {
  expect(document.openapi).toBe('3.1.0');
  const schemas = [...Object.values(document.components.schemas), ...operations.get.parameters.map((p) => p.schema)];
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
    [200, 'format=text'],
    [400, 'players=0'],
    [422, 'players=1&maxRounds=1e9&events=true'],
  ])('%i for GET ?%s', (status, query) => expectDocumented('get', get(query), status));

  it('for POST, and for another method', async () => {
    await expectDocumented('post', post({ game: 'board', strategies: 'human' }), 200);
    await expectDocumented('post', post('{'), 400);
    await expectDocumented('post', post(' '.repeat(4_400_001)), 413);
    await expectDocumented('get', get('', { method: 'PUT' }), 405);
  });
});

it('allows just the bodies that the endpoint allows', async () => {
  const allows = checkerOf(operations.post.requestBody.content['application/json'].schema);
  const values = [0, 1, 2, 0.5, -1, 5, 10_001, 100_001, 1e13, '', 'x'.repeat(1001), null, true, [], [1, 2], {}];
  values.push('properties', 'flat', 'debt', 'snake', 'miser', ['buyer', 'random'], ['buyer']);
  for (const game of ['ring', 'board']) {
    for (const key of [...Object.keys(Object.assign({}, ...Object.values(SPEC_FIELDS))), 'colour']) {
      for (const value of values) {
        const body = { game, maxRounds: 1, [key]: value };
        expect((await post(body)).ok, JSON.stringify(body)).toBe(allows(body));
      }
    }
  }
});
