import { readFileSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import type { MimeBundle } from '../notebook/display/display.js';
import { dataUrl } from '../notebook/display/html.js';
import type { Addresses } from './clean-html.js';

/** The page that stands for a source file, given its full path. Undefined if there is none. */
export type PageOf = (path: string) => string | undefined;

const IMAGE_TYPES: Record<string, string> = {
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
};

/** Addresses in the file at `path`: links to other files lead to their pages, and local images are embedded. */
export function addressesIn(path: string, pageOf: PageOf, attachments: Record<string, MimeBundle> = {}): Addresses {
  const isRelative = (address: string): boolean => !/^([a-z][a-z\d+.-]*:|[/#])/i.test(address);
  const fileAt = (address: string): string => resolve(dirname(path), decoded(address.replace(/[?#].*/, '')));
  return {
    link(href) {
      if (!isRelative(href)) return href;
      const page = pageOf(fileAt(href));
      return page && encodeURIComponent(page) + (href.match(/#.*/)?.[0] ?? '');
    },
    image(src) {
      if (src.startsWith('attachment:')) return imageUrl(attachments[decoded(src.slice('attachment:'.length))] ?? {});
      const type = IMAGE_TYPES[extname(fileAt(src)).toLowerCase()];
      try {
        return type && isRelative(src) ? dataUrl(type, readFileSync(fileAt(src))) : undefined;
      } catch {
        return undefined;
      }
    },
  };
}

/** The image in an output or an attachment, as a data: address. Notebooks store SVG as text, and the rest in base64. */
export function imageUrl(data: MimeBundle): string | undefined {
  const type = Object.values(IMAGE_TYPES).find((candidate) => candidate in data);
  if (!type) return undefined;
  const content = String(data[type]);
  return dataUrl(type, content.includes('<') ? content : Buffer.from(content, 'base64'));
}

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}
