import { execFileSync } from 'node:child_process';
import { alternate } from './timing.js';

const HANDLER = new URL('../../dist/http/game.js', import.meta.url).href;
const repeated = (item, count) => Array(count).fill(item).join();
const official = (rest) => `{"game":"official","dice":1,${rest}}`;

const THROWS = official(`"rolls":[${repeated('[1]', 1e6)}]`);
const REFUSED = {
  '350,000 unknown keys': `{${Array.from({ length: 350_000 }, (_, key) => `"k${key}":1`)}}`,
  'a million throws, the last one bad': official(`"rolls":[${repeated('[1]', 1e6)},[7]]`),
  'two million amounts, the last one bad': `{"startingCash":[${repeated(1, 2e6)},-1]}`,
  '280,000 answers, the last one bad': official(`"choices":[${repeated('{"type":"buy"}', 280_000)},1]`),
};

/** In a process of its own, with the body read before the clock starts. */
function costOf(work, input) {
  const source = `
    const { handleGame } = await import('${HANDLER}');
    const body = (await import('node:fs')).readFileSync(0);
    const ask = async (body) => (await handleGame(new Request('http://127.0.0.1/', { method: 'POST', body }))).status;
    await ask('{}');
    const start = performance.now();
    const status = ${work};
    const seconds = (performance.now() - start) / 1000;
    console.log(JSON.stringify({ status, seconds, megabytes: process.resourceUsage().maxRSS / 1024 }));`;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '--eval', source], { input }));
}

async function overParsing(body, status) {
  let cost;
  const { asking, parsing } = await alternate(3, {
    asking: () => {
      cost = costOf('await ask(body)', body);
      if (cost.status !== status) throw new Error(`Expected ${status}, got ${cost.status}.`);
      return cost.seconds;
    },
    parsing: () => costOf('typeof JSON.parse(body)', body).seconds,
  });
  return `${(asking / parsing).toFixed(1)}x (${asking.toFixed(2)} s, ${cost.megabytes.toFixed(0)} MB)`;
}

export async function benchLargeRequests() {
  const rows = [{ name: 'Playing a game with a million throws given', value: await overParsing(THROWS, 200) }];
  for (const [name, body] of Object.entries(REFUSED)) {
    rows.push({ name: `Refusing ${name}`, value: await overParsing(body, 400) });
  }
  return rows;
}
