import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { checkSize } from '../../limits.js';
import { TableError } from '../../table-error.js';

/** The files inside a workbook, by their paths. */
export type Parts = Record<string, Uint8Array>;

/** Deflate packs about a thousand to one at best, so this unpacks to a few megabytes. */
const STEP = 8192;

/** These hold no cells, so neither their size nor a fault in them should stop the reading. */
const BESIDE_THE_POINT = /(^|\/)(docProps|theme|drawings|charts|pivotCache|pivotTables|externalLinks)\//;

export function damaged(how: string): TableError {
  return new TableError(`The workbook is damaged: ${how}.`);
}

/** The XML in a workbook, if it is within the limit once unpacked. */
export function partsOf(bytes: Uint8Array): Parts {
  const isNeeded = ({ name }: { name: string }): boolean => /\.(xml|rels)$/.test(name) && !BESIDE_THE_POINT.test(name);
  let declared = 0;
  unzipSync(bytes, {
    filter(part) {
      if (isNeeded(part)) declared += Math.max(part.size, part.originalSize);
      return false;
    },
  });
  checkSize('unpacked', declared);

  // An archive can understate its size, so it is first unpacked bit by bit, and nothing is kept.
  let found = 0;
  const trial = new Unzip((part) => {
    part.ondata = (_, piece) => {
      found += piece?.length ?? 0;
    };
    if (isNeeded(part)) part.start();
  });
  trial.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) {
    trial.push(bytes.subarray(at, at + STEP));
    if (found > declared) throw damaged('it unpacks to more than it says it holds');
  }
  return unzipSync(bytes, { filter: isNeeded });
}
