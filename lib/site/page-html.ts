/** The HTML around a page's content. A live page uses it too, to save itself. */
import { escapeHtml } from '../notebook/display/html.js';

export interface Heading {
  /** Plain text. */
  title: string;
  /** Plain text, for search engines and link previews. */
  description?: string;
  /** HTML to add to `<head>`, such as the page's own scripts and styles. */
  head?: string;
  /** What relative addresses start from, for a page that is shown at other addresses than its own. */
  base?: string;
}

/** What a page in one file holds beside its content. The policy lets it fetch nothing, and run only these scripts. */
export interface Kit {
  policy: string;
  style: string;
  scripts: string[];
}

export function policyHtml(policy: string): string {
  return `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
}

export function oneFileHtml(heading: Heading, content: string, { policy, style, scripts }: Kit): string {
  return pageHtml(
    heading,
    [policyHtml(policy), `<style>${style}</style>`],
    [content, ...scripts.map((script) => `<script>${script}</script>`)],
  );
}

export function pageHtml({ title, description, head, base }: Heading, assets: string[], body: string[]): string {
  const lines = [
    '<!doctype html>',
    '<html lang="en">',
    '<head>',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    base && `<base href="${base}">`,
    `<title>${escapeHtml(title)}</title>`,
    description && `<meta name="description" content="${escapeHtml(description)}">`,
    // An empty icon keeps the browser from asking for one.
    '<link rel="icon" href="data:,">',
    ...assets,
    head,
    '</head>',
    '<body>',
    ...body,
    '</body>',
    '</html>',
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}
