import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { handleGame } from '../../dist/http/game.js';
import { handleOpenApi } from '../../dist/http/openapi.js';
import { compare, play, saveSweep, sweep } from '../../dist/index.js';
import { monopoly, scratchFolder } from '../support/command.js';
import { COMMANDS, GAMES, INTERRUPTED, QUERIES, SWEEPS } from './cases.js';
import { lostFrom, STORED, stored } from './stored.js';

const run = (spec, options) => (spec.variants ? compare : sweep)(spec, options);
const rowsOf = (csv) => parse(csv, { columns: true, cast: true });

it.each(GAMES.map((call, index) => [index, call]))('game %i keeps its result', (index, call) => {
  const result = play(...call);
  expect(lostFrom(stored('games')[index], result)).toEqual([]);
  expect(result.spec).toEqual(stored('games')[index].spec);
});

it.each(Object.keys(SWEEPS))('the sweep "%s" keeps its figures, and gains no ending', async (name) => {
  const [before, now] = [stored('sweeps')[name], await run(SWEEPS[name])];
  expect(lostFrom(before, now)).toEqual([]);
  expect(Object.keys(now.cells[0].endedBy)).toEqual(Object.keys(before.cells[0].endedBy));
});

it.each(Object.keys(INTERRUPTED))('the version 1 checkpoint "%s" resumes', async (name) => {
  const checkpoint = scratchFolder();
  cpSync(join(STORED, `checkpoint-${name}`), checkpoint, { recursive: true });
  const [rows, reports] = [[], []];
  const onGame = name === 'rows' ? (row) => rows.push(row) : undefined;
  const result = await run(INTERRUPTED[name], { checkpoint, onGame, onProgress: (report) => reports.push(report) });

  expect(lostFrom(stored('sweeps')[name], result)).toEqual([]);
  expect(reports.find(({ games }) => games > 0).games).toBe({ ring: 50 + 21, rows: 48 }[name]);
  expect(rows.map(({ game }) => game)).toEqual(onGame ? [...Array(400).keys()] : []);
  for (const { spec, seed, endedBy, rounds, measures } of rows.slice(46, 50)) {
    expect(lostFrom({ endedBy, rounds, measures }, play({ ...spec, seed }))).toEqual([]);
  }
});

it('keeps every column of every CSV table', async () => {
  const folder = scratchFolder();
  await saveSweep(await run(SWEEPS.comparison), join(folder, 'comparison.csv'));
  for (const table of ['', '.seats', '.lorenz', '.rounds', '.rounds-lorenz']) {
    const [before, now] = [STORED, folder].map((at) => rowsOf(readFileSync(join(at, `comparison${table}.csv`))));
    expect(lostFrom(before, now)).toEqual([]);
  }
});

describe('the command', () => {
  it.each(COMMANDS)('monopoly %s', (line) => {
    const [before, now] = [stored('commands')[line], monopoly(line.split(' ')).stdout];
    if (line.endsWith('csv')) expect(lostFrom(rowsOf(before), rowsOf(now))).toEqual([]);
    else expect(now).toBe(before);
  });

  it.each(Object.entries(stored('flags')))('%s keeps its flags', (name, flags) => {
    expect(monopoly([name, '--help']).stdout.match(/--[\w-]+/g)).toEqual(expect.arrayContaining(flags));
  });
});

describe('the endpoint', () => {
  const { responses, parameters, schemas } = stored('endpoint');

  it.each(QUERIES)('?%s', async (query) => {
    const response = await handleGame(new Request(`http://localhost/api/game?${query}`));
    expect(lostFrom(responses[query], await response.json())).toEqual([]);
  });

  it('keeps its parameters and the names of its schemas', async () => {
    const { paths, components } = await (await handleOpenApi(new Request('http://localhost/api/openapi'))).json();
    expect(paths['/api/game'].get.parameters.map(({ name }) => name)).toEqual(expect.arrayContaining(parameters));
    expect(Object.keys(components.schemas)).toEqual(expect.arrayContaining(schemas));
  });
});
