import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { deployment, listen } from '../../dist/http/server.js';
import { writeSite } from '../../dist/site/write-site.js';
import { CHROMIUM, launchBrowser, openPage, PHONE } from '../support/browser.js';
import { scratchFolder } from '../support/command.js';

describe.skipIf(!CHROMIUM)('the lesson', () => {
  it("leads a phone on the room's network to a verdict on its own game, and prints its sheet apart", async () => {
    const site = join(scratchFolder(), 'site');
    await writeSite(site, []);
    const server = await listen(deployment(site), 0);
    onTestFinished(server.close);
    // A browser trusts loopback as it does https, and a name as little as it does a room's address.
    const browser = await launchBrowser(['--no-proxy-server', '--host-resolver-rules=MAP classroom.test 127.0.0.1']);
    onTestFinished(() => browser.close());
    const { page, errors } = await openPage({ viewport: PHONE, hasTouch: true, isMobile: true }, browser);
    await page.goto(`http://classroom.test:${new URL(server.url).port}/lesson.html`);
    expect(await page.evaluate(() => [isSecureContext, document.documentElement.scrollWidth])).toEqual([
      false,
      PHONE.width,
    ]);
    const tops = await page.$$eval('header a:not(.home)', (links) => links.map(({ offsetTop }) => offsetTop));
    expect(new Set(tops).size).toBe(1);

    await page.emulateMedia({ media: 'print' });
    expect(await page.$eval('.sheet', (sheet) => getComputedStyle(sheet).breakBefore)).toBe('page');
    await page.emulateMedia({ media: 'screen' });

    await page.tap('text=Your data, set for this game');
    await page.waitForURL(/your-data/);
    await page.fill('#pasted', '40\n96\n120\n144');
    expect(await page.textContent('#verdict')).toContain('yard-sale, stake: 0.2), with 4 players and 10 rounds');
    expect(errors).toEqual([]);
  });
});
