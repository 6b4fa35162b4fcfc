import * as esbuild from 'esbuild';
import { expect, it } from 'vitest';
import { sweep } from '../../dist/index.js';
import { CHROMIUM, openPage } from '../support/browser.js';
import { ROOT } from '../support/command.js';

const SPEC = { vary: { landTax: [0, 0.5] }, games: 2000, lorenz: true };

/** Runs in a page or a worker. Only the kernel's driver asks for the bytes of a WebAssembly memory. */
function watchKernel() {
  const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, 'buffer');
  Object.defineProperty(WebAssembly.Memory.prototype, 'buffer', {
    get() {
      globalThis.kernelPlayed = true;
      return get.call(this);
    },
  });
}

it.skipIf(!CHROMIUM)("the kernel plays on a page and on its workers, with Node's bits", async () => {
  const { outputFiles } = await esbuild.build({
    stdin: { contents: `import { sweep } from './dist/index.js'; window.sweep = sweep;`, resolveDir: ROOT },
    bundle: true,
    write: false,
  });
  const { page, errors } = await openPage();
  await page.addScriptTag({ content: outputFiles[0].text });
  const sweepOn = (threads) => page.evaluate(([spec, threads]) => window.sweep(spec, { threads }), [SPEC, threads]);
  const expected = await sweep(SPEC);

  expect(await sweepOn(2)).toEqual(expected);
  const hosts = [page, ...page.workers()];
  for (const host of hosts) await host.evaluate(watchKernel);
  for (const threads of [1, 2]) expect(await sweepOn(threads)).toEqual(expected);
  for (const host of hosts) expect(await host.evaluate(() => globalThis.kernelPlayed)).toBe(true);
  expect(hosts).toHaveLength(3);
  expect(errors).toEqual([]);
});
