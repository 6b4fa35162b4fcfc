import { type Figure, isFigure, isTable, type Table } from '../../charts/figure.js';
import { InputError } from '../../input/input-error.js';
import { type Finding, isFinding } from '../helpers/finding.js';
import type { MimeBundle } from './display.js';
import { altText } from './figure-html.js';
import { SAFE_DOLLAR, withPriceSigns } from './find-maths.js';
import { type CellHost, cellHost } from './host.js';
import { tableHtml, tableText } from './table.js';

type Item = Figure | Table | Finding | string;

let queue: Promise<void> = Promise.resolve();

/**
 * Shows figures, tables, findings and Markdown (with `$maths$`) under a notebook cell, in order. A figure is interactive where
 * scripts run, and a static image elsewhere. Outside a notebook it prints text, with a figure's description in its place.
 *
 * @example
 * await show({ data: [{ type: 'bar', y: [3, 1, 2] }], layout: {} }, finding`The Gini is ${gini([3, 1, 2])}.`);
 */
export function show(...items: (Figure | Table | Finding | string)[]): Promise<void> {
  const host = cellHost();
  const showAll = async (): Promise<void> => {
    items.forEach(checkItem);
    for (const item of items) {
      if (host) host.display(await bundle(item, host));
      else console.log(plainText(item));
    }
  };
  // Calls queue up, so that outputs keep their order when an `await` is forgotten.
  const shown = queue.then(showAll);
  queue = shown.catch(() => {});
  // A promise of its own, so that a failure which the caller ignores is still reported as unhandled.
  return shown.then();
}

/** Resolves when everything passed to `show` so far has been shown, or has failed. */
export function showsSettled(): Promise<void> {
  return queue;
}

/** Whether a cell that ends with this value shows it. Text is printed instead, since it need not be Markdown. */
export function showsItself(value: unknown): value is Item {
  return isFigure(value) || isTable(value) || isFinding(value);
}

function checkItem(item: unknown, index: number): void {
  if (typeof item === 'string' || showsItself(item)) return;
  throw new InputError(
    'items',
    `show takes figures ({ data, layout }), tables ({ columns, rows }) and Markdown text, but item ${index + 1} is ${describe(item)}.`,
  );
}

function describe(item: unknown): string {
  if (item instanceof Promise) return 'a promise: await it first';
  if (Array.isArray(item)) return 'an array: spread it, as in show(...items)';
  return item && typeof item === 'object' ? 'another kind of object: pass it to a chart first' : String(item);
}

function plainText(item: Item): string {
  if (typeof item === 'string') return withPriceSigns(item, '$');
  if (isFinding(item)) return item.text;
  return isFigure(item) ? `[Figure: ${altText(item)}]` : tableText(item);
}

async function bundle(item: Item, host: CellHost): Promise<MimeBundle> {
  if (typeof item === 'string' || isFinding(item)) {
    const markdown = typeof item === 'string' ? withPriceSigns(item, SAFE_DOLLAR) : item.markdown;
    return { 'text/markdown': markdown, 'text/plain': plainText(item) };
  }
  if (!isFigure(item)) return { 'text/html': tableHtml(item), 'text/plain': tableText(item) };
  return host.figureBundle(item);
}
