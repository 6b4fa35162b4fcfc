import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../support/command.js';

const require = createRequire(import.meta.url);

it.each(['typescript', '@tslab/typescript-for-tslab'])("types a user's models and statistics under %s", (compiler) => {
  const ts = require(compiler);
  const options = {
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2022,
    strict: true,
    skipLibCheck: true,
    types: [],
  };
  const errors = ts.getPreEmitDiagnostics(ts.createProgram([join(ROOT, 'test/own/typed-program.ts')], options));
  const lineOf = ({ file, start }) => file.getLineAndCharacterOfPosition(start).line + 1;
  expect(
    errors.map((error) => `${lineOf(error)}: ${ts.flattenDiagnosticMessageText(error.messageText, '\n')}`),
  ).toEqual([]);
});
