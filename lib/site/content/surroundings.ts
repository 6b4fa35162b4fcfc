import type { MimeBundle } from '../../notebook/display/display.js';
import { escapeHtml } from '../../notebook/display/html.js';
import { imageIn } from './images.js';

/** What a piece of a document needs from the page that shows it. This folder also works in a browser. */
export interface Surroundings {
  /** Where a link leads on the page. Undefined if its target is not there to be had. */
  link(href: string): string | undefined;
  /** An image, a sound or a film as a data: address. Undefined if it is not there to be had. */
  embed(src: string): string | undefined;
  /** Hears of each thing that the page cannot show. */
  report?(what: string): void;
}

/** For a piece with no files around it, such as an output made in the reader's browser. */
export const NO_FILES: Surroundings = { link: (href) => href, embed: () => undefined };

/** The same for relative addresses alone, such as `images/board.png`. */
export type LocalFiles = Pick<Surroundings, 'link' | 'embed'>;

const isRelative = (address: string): boolean => !/^([a-z][a-z\d+.-]*:|[/#])/i.test(address);

export function surroundingsOf(local: LocalFiles, attachments: Record<string, MimeBundle> = {}): Surroundings {
  return {
    link: (href) => (isRelative(href) ? local.link(href) : href),
    embed(src) {
      if (!src.startsWith('attachment:')) return isRelative(src) ? local.embed(src) : undefined;
      return imageIn(attachments[decoded(src.slice('attachment:'.length))] ?? {})?.url;
    },
  };
}

export function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** The notice that stands where `what` would be, linked to its address if it has one. */
export function leftOut(what: string, surroundings: Surroundings, address?: string): string {
  surroundings.report?.(what);
  const text = escapeHtml(what);
  return `<span class="left-out">Not shown: ${address ? `<a href="${escapeHtml(address)}">${text}</a>` : text}.</span>`;
}
