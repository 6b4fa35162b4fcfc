import { InputError } from '../input/input-error.js';
import { badValue, describe } from '../input/validate.js';
import { defineModel } from '../models/own/define-model.js';
import type { ModelDefinition } from '../models/own/definition.js';
import { isDefinition } from '../models/own/model.js';
import { loadFile } from './load-file.js';
import { cameFrom, type LoadedFile } from './loaded.js';

// Code from a file can play on every thread, and a checkpoint or a queue can tell whether it has changed.

// biome-ignore lint/suspicious/noExplicitAny: a file's types are not known until it is read.
type LoadedFunction = (...given: any[]) => any;

/**
 * The model that a JavaScript or TypeScript file exports by default. Call it again after an edit.
 *
 * @example await sweep({ base: { game: await loadModel('./gifts.js') }, vary: { gift: [1, 5] }, games: 20 })
 */
export async function loadModel(path: string): Promise<ModelDefinition> {
  const [file, { default: model }] = await fileAt(path, 'loadModel');
  if (!isDefinition(model)) throw wrongExport(path, 'a model: export default defineModel({ … })', model);
  return cameFrom(file, Object.isFrozen(model) ? model : defineModel(model));
}

/**
 * The strategy that a file exports by default. Results know it by the file's name.
 *
 * @example await sweep({ base: { game: 'board', strategies: [await loadStrategy('./bold.js'), 'buyer'] } })
 */
export async function loadStrategy(path: string): Promise<LoadedFunction> {
  const [file, { default: strategy }] = await fileAt(path, 'loadStrategy');
  if (typeof strategy !== 'function') throw wrongExport(path, 'a function', strategy);
  return cameFrom(file, strategy as LoadedFunction);
}

/**
 * The functions that a file exports, by name and in an object that is its default export.
 *
 * @example await sweep({ statistics: await loadStatistics('./mine.js') }, { checkpoint: 'kept' })
 */
export async function loadStatistics(path: string): Promise<Record<string, LoadedFunction>> {
  const [file, { default: group = {}, ...named }] = await fileAt(path, 'loadStatistics');
  const entries = Object.entries({ ...(group as object), ...named });
  if (typeof group !== 'object' || entries.length === 0 || entries.some(([, value]) => typeof value !== 'function')) {
    throw new InputError(
      path,
      `${path} must export only named statistics, such as: export const richest = ({ wealth }) => …`,
    );
  }
  // Each gets a function of its own, since one may be exported under two names.
  const loaded = ([key, statistic]: [string, unknown]) => [
    key,
    cameFrom({ ...file, key }, (statistic as LoadedFunction).bind(null)),
  ];
  return Object.fromEntries(entries.map(loaded));
}

function fileAt(path: string, caller: string): Promise<[LoadedFile, Record<string, unknown>]> {
  if (typeof path !== 'string' || path === '') throw badValue('path', 'the path of a file', path);
  return loadFile(path, caller);
}

function wrongExport(path: string, wanted: string, got: unknown): InputError {
  const found = got === undefined ? 'It has none' : `It is ${describe(got)}`;
  return new InputError(path, `The default export of ${path} must be ${wanted}. ${found}.`);
}
