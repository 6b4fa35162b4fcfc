// Compiles assembly/ into binary.ts, a module that any bundler or worker can load as it is.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const script = fileURLToPath(import.meta.url);
const sources = join(script, '../assembly');
const target = join(script, '../binary.ts');
const compiler = createRequire(script).resolve('assemblyscript/package.json');

const hash = createHash('sha256');
for (const file of [script, compiler, ...readdirSync(sources).map((name) => join(sources, name))]) {
  hash.update(readFileSync(file));
}
/** The digest covers the binary too, so that a damaged one is made again. */
const moduleOf = (binary) =>
  `// Made by build.js. Digest: ${hash.copy().update(binary).digest('hex')}\nexport const BINARY: string = '${binary}';\n`;

const stored = existsSync(target) ? readFileSync(target, 'utf8') : '';
if (stored !== moduleOf(stored.split("'")[1] ?? '')) {
  const { main } = await import('assemblyscript/asc');
  // Warning 112 is about passing vectors to JavaScript, which no export of index.ts does.
  const flags = '--outFile kernel.wasm -O3 --disableWarning 112 --enable simd --runtime stub --noAssert --use abort=';
  const { error } = await main(['index.ts', '--baseDir', sources, ...flags.split(' ')], {
    stderr: process.stderr,
    writeFile(_, bytes) {
      writeFileSync(target, moduleOf(Buffer.from(bytes).toString('base64')));
    },
  });
  if (error) process.exit(1);
}
