import { InputError } from '../input/input-error.js';
import { describe } from '../input/validate.js';
import { bundle } from './bundle.js';
import type { LoadedFile } from './loaded.js';
import { runScript } from './run-script.js';
import { watchOwnCode } from './strays.js';

// Here, since every program in Node that uses the library or a user's file loads this one, and no browser does.
watchOwnCode();

let loadsDone = 0;

/** A user's file, and its exports. A browser's refusal names the `caller`. */
export async function loadFile(path: string, _caller: string): Promise<[LoadedFile, Record<string, unknown>]> {
  const bundled = await bundle(path);
  // Each load is a new module on every thread, since the data that an unchanged file reads may have changed.
  const file = { ...bundled, script: `${bundled.script}// Load ${loadsDone}\n` };
  try {
    return [file, await runScript(file.script)];
  } catch (cause) {
    const message = (cause as Error | null)?.message ?? describe(cause);
    throw Object.assign(new InputError(path, `Cannot load ${path}: ${message}`), { cause });
  } finally {
    loadsDone++;
  }
}
