import { readFileSync, statSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { base64Url } from './content/images.js';
import { decoded, type LocalFiles, type Surroundings, surroundingsOf } from './content/surroundings.js';

/** The page that stands for a source file, given its full path. Undefined if there is none. */
export type PageOf = (path: string) => string | undefined;

const MEDIA_TYPES: Record<string, string> = {
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.bmp': 'image/bmp',
  '.avif': 'image/avif',
  '.mp3': 'audio/mpeg',
  '.wav': 'audio/wav',
  '.mp4': 'video/mp4',
  '.webm': 'video/webm',
};
const LARGEST_EMBEDDED_BYTES = 50_000_000;

/** The files around the one at `path`: links to them lead to their pages, and images are embedded. */
export function filesAround(path: string, pageOf: PageOf): LocalFiles {
  const fileAt = (address: string): string => resolve(dirname(path), decoded(address.replace(/[?#].*/, '')));
  return {
    link(href) {
      const page = pageOf(fileAt(href));
      return page && encodeURIComponent(page) + (href.match(/#.*/)?.[0] ?? '');
    },
    embed(src) {
      const file = fileAt(src);
      const type = MEDIA_TYPES[extname(file).toLowerCase()];
      try {
        if (!type || statSync(file).size > LARGEST_EMBEDDED_BYTES) return undefined;
        return base64Url(type, readFileSync(file, 'base64'));
      } catch {
        return undefined;
      }
    },
  };
}

export function addressesIn(path: string, pageOf: PageOf): Surroundings {
  return surroundingsOf(filesAround(path, pageOf));
}
