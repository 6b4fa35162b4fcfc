import type { Converter } from 'tslab/dist/converter.js';
import type { Executor } from 'tslab/dist/executor.js';
import { showsSettled } from '../display/show.js';
import { spellOutKeys } from './spell-out-keys.js';
import { createConverter, createExecutor } from './tslab.js';

/** tslab's executor, with short errors, and with a cell lasting until all that it shows has been shown. */
export function createCellExecutor(folder: string): Executor {
  const converter = withKeysSpeltOut(createConverter({ isJS: false, isBrowser: false }));
  let strayErrors = 0;
  const executor = createExecutor(
    folder,
    // tslab does not run cells marked `@browser`, so they need no compiler of their own.
    { node: converter, browser: converter, close: () => converter.close() },
    {
      // The value of a cell's last expression. "Promise { <pending> }" tells the reader nothing.
      log: (value) => value instanceof Promise || console.log(value),
      error: (first, ...rest) => console.error(first instanceof Error ? brief(first) : first, ...rest),
    },
  );
  // Unhandled rejections arrive here too. The kernel lives on, but the cell has failed.
  process.on('uncaughtException', (error) => {
    strayErrors++;
    console.error(error instanceof Error ? brief(error) : error);
  });
  return {
    ...executor,
    async execute(source) {
      const strayErrorsBefore = strayErrors;
      const ok = await executor.execute(source);
      await showsSettled();
      // Node reports unhandled rejections only once the promises in hand have run.
      await new Promise(setImmediate);
      return ok && strayErrors === strayErrorsBefore;
    },
  };
}

function withKeysSpeltOut(converter: Converter): Converter {
  return {
    ...converter,
    convert(declarations, source) {
      const spelt = spellOutKeys(source);
      const converted = converter.convert(declarations, spelt);
      if (converted.diagnostics.length === 0 || spelt === source) return converted;
      // Errors give columns in the text that the reader typed.
      return converter.convert(declarations, source);
    },
  };
}

/** The error without the stack frames of Node and the kernel, which say nothing about the cell. */
function brief(error: Error): string {
  if (error.message === 'Interrupted asynchronously' || error.message.includes('interrupted by `SIGINT`')) {
    return 'Interrupted.';
  }
  if (error.name === 'InputError' || !error.stack) return String(error);
  const machinery = /^\s+at .*(node:|evalmachine|[\\/]tslab[\\/]|[\\/]notebook[\\/]kernel[\\/])/;
  const lines = error.stack.split('\n').filter((line) => !machinery.test(line));
  return lines
    .slice(
      Math.max(
        0,
        lines.findIndex((line) => line.startsWith(error.name)),
      ),
    )
    .join('\n');
}
