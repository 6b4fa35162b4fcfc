import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CellCompiler } from '../../dist/notebook/kernel/compiler.js';
import { ts } from '../../dist/notebook/kernel/tslab.js';

it('compiles a cell after every watched folder and package has changed, as an install does to them', () => {
  const changes = [];
  const watcher = { close() {} };
  ts.sys.watchDirectory = (path, changed) => changes.push(() => changed(join(path, 'new'))) && watcher;
  ts.sys.watchFile = (path, changed) => {
    if (path.endsWith('package.json')) changes.push(() => changed(path, ts.FileWatcherEventKind.Changed));
    return watcher;
  };
  const compiler = new CellCompiler();
  expect(changes).not.toEqual([]);
  for (const change of changes) change();
  compiler.converter.convert('', '6 as number');
  expect(compiler.take().javascript).toContain('6;');
});
