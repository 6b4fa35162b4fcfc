/** The parts of tslab that we reach into. They are not its public API, which is why its version is pinned. */
import { createRequire } from 'node:module';
import type * as TypeScript from 'typescript';

export const requireAsTslab: NodeJS.Require = createRequire(createRequire(import.meta.url).resolve('tslab'));

const COMPILER = requireAsTslab.resolve('@tslab/typescript-for-tslab');

/** tslab's own compiler, a fork of TypeScript 5.0. tslab is given this copy of its exports, which can be changed. */
export const ts: typeof TypeScript = { ...requireAsTslab(COMPILER) };
Object(requireAsTslab.cache[COMPILER]).exports = ts;

export const { createConverter, keepNamesInImport }: typeof import('tslab/dist/converter.js') =
  requireAsTslab('./converter.js');
export const { createExecutor }: typeof import('tslab/dist/executor.js') = requireAsTslab('./executor.js');
export const jupyter = requireAsTslab('./jupyter.js');
