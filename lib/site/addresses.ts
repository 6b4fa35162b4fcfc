import { readFileSync, statSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import type { MimeBundle } from '../notebook/display/display.js';
import { base64Url, imageIn } from './content/images.js';
import type { Surroundings } from './content/surroundings.js';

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

/** Addresses in the file at `path`: links to other files lead to their pages, and local images are embedded. */
export function addressesIn(path: string, pageOf: PageOf, attachments: Record<string, MimeBundle> = {}): Surroundings {
  const isRelative = (address: string): boolean => !/^([a-z][a-z\d+.-]*:|[/#])/i.test(address);
  const fileAt = (address: string): string => resolve(dirname(path), decoded(address.replace(/[?#].*/, '')));
  return {
    link(href) {
      if (!isRelative(href)) return href;
      const page = pageOf(fileAt(href));
      return page && encodeURIComponent(page) + (href.match(/#.*/)?.[0] ?? '');
    },
    embed(src) {
      if (src.startsWith('attachment:'))
        return imageIn(attachments[decoded(src.slice('attachment:'.length))] ?? {})?.url;
      const file = fileAt(src);
      const type = MEDIA_TYPES[extname(file).toLowerCase()];
      try {
        if (!type || !isRelative(src) || statSync(file).size > LARGEST_EMBEDDED_BYTES) return undefined;
        return base64Url(type, readFileSync(file, 'base64'));
      } catch {
        return undefined;
      }
    },
  };
}

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}
