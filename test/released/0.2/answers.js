import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parse } from 'csv-parse/sync';
import { ADDRESSES, COMMAND_NAMES, COMMANDS, GAMES } from './cases.js';

export const STORED = fileURLToPath(new URL('stored', import.meta.url));
export const given = (name) => join(STORED, 'given', name);

const keyed = async (keys, answer) =>
  Object.fromEntries(await Promise.all(keys.map(async (key) => [key, await answer(key)])));

/** How the compiled checkout at `root` answers each kind of case. Commands run in the empty folder `cwd`. */
export function answersOf(root) {
  const load = (path) => import(pathToFileURL(join(root, 'dist', path)).href);
  const monopoly = (args, options) =>
    execFileSync(process.execPath, [join(root, 'dist/cli/main.js'), ...args], {
      encoding: 'utf8',
      stdio: 'pipe',
      ...options,
    });
  return {
    async games() {
      const { play } = await load('index.js');
      return GAMES.map((call) => play(...call));
    },
    commands(cwd) {
      cpSync(given(''), cwd, { recursive: true });
      return keyed(COMMANDS, (command) => {
        const [line, typed = ''] = command.split(' <');
        const text = monopoly(line.split(' '), { cwd, input: `${typed.replaceAll(';', '\n')}\n` });
        if (line.endsWith('csv')) return parse(text, { columns: true, cast: true });
        return line.endsWith('json') ? JSON.parse(text) : text.split('\n');
      });
    },
    flags: () =>
      keyed(COMMAND_NAMES, (name) =>
        Object.fromEntries(
          monopoly([name, '--help'])
            .match(/(?<=^ +(-\w, )?)--[\w-]+/gm)
            .map((flag) => [flag, true]),
        ),
      ),
    async endpoint() {
      const { deployment, listen } = await load('http/server.js');
      const { url, close } = await listen(deployment(STORED), 0);
      const ask = async (address) => (await fetch(url + address)).json();
      const [responses, { paths, components }] = [await keyed(ADDRESSES, ask), await ask('/api/openapi')];
      await close();
      const names = [...paths['/api/game'].get.parameters.map(({ name }) => name), ...Object.keys(components.schemas)];
      return { responses, names: await keyed(names, () => true) };
    },
  };
}
