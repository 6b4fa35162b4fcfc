import { SECTIONS } from './navigation.js';
import type { Page } from './shell.js';

/** Vercel and `monopoly serve` both show 404.html for an unknown address, however deep that lies. */
export const NOT_FOUND: Page = {
  title: 'Page not found',
  base: '/',
  body: `<h1>Page not found</h1>
<p class="lead">There is no page at this address. It may have been mistyped, or cut short.</p>
<ul>
<li><a href="index.html">The front page</a> has the answer, and lists the notebooks.</li>
<li><a href="${SECTIONS.Playground}">The playground</a> plays a game under your own rules.</li>
<li><a href="${SECTIONS.Manual}">The manual</a> explains the games, the library and the command.</li>
</ul>`,
};

/** For /docs, which is where people look for a manual. */
export const TO_THE_MANUAL = `<!doctype html>
<html lang="en"><meta charset="utf-8"><title>The manual</title>
<meta http-equiv="refresh" content="0; url=../${SECTIONS.Manual}">
<a href="../${SECTIONS.Manual}">The manual</a></html>
`;
