import { createHash } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { FIGURE_SCRIPT, filesIn, PACKAGE_ROOT, PLOTLY_SCRIPT } from '../notebook/paths.js';
import { LIVE_GLOBAL } from './live/data.js';
import type { Kit } from './page-html.js';

const SOURCES = {
  'style.css': () => readFileSync(join(PACKAGE_ROOT, 'dist/site/style.css'), 'utf8'),
  'page.js': () => readFileSync(join(PACKAGE_ROOT, 'dist/site/page.js'), 'utf8'),
  'front.js': () => readFileSync(join(PACKAGE_ROOT, 'dist/site/front.js'), 'utf8'),
  'live.js': () => readFileSync(join(PACKAGE_ROOT, 'dist/site/live.js'), 'utf8'),
  'maths.js': () => readFileSync(join(PACKAGE_ROOT, 'dist/site/maths.js'), 'utf8'),
  'plotly.js': () => readFileSync(PLOTLY_SCRIPT, 'utf8'),
  'figures.js': () => readFileSync(FIGURE_SCRIPT, 'utf8'),
  // From file://, a page cannot read its own scripts, which it needs to save itself as one file.
  'kit.js': (): string => `window.${LIVE_GLOBAL}.kit = ${JSON.stringify(liveKit())};\n`,
};
export type Asset = keyof typeof SOURCES;

const ASSETS = Object.keys(SOURCES) as Asset[];
const HASH_LENGTH = 10;
const siteFiles = new Map<Asset, [name: string, content: string]>();

/** What a page needs, judged by its body: Plotly only with figures. */
export function assetsFor(body: string): Asset[] {
  const assets: Asset[] = ['style.css', 'page.js'];
  if (body.includes('<monopoly-figure>')) assets.push('figures.js', 'plotly.js');
  return assets;
}

function assetText(asset: Asset): string {
  return SOURCES[asset]();
}

/** `compiles` lets the page turn text into code, and `hasWorkers` lets it start Web Workers from text of its own. */
export function kitOf(assets: Asset[], { compiles = false, hasWorkers = false }): Kit {
  const texts = (ending: string): string[] => assets.filter((asset) => asset.endsWith(ending)).map(assetText);
  // Text that the HTML parser will neither end early nor change.
  const scripts = texts('.js').map((script) => script.replace(/<(?=\/script|!--)/gi, '\\x3c').replace(/\r\n?/g, '\n'));
  const hashes = scripts.map((script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`);
  const policy = [
    "default-src 'none'; img-src data: blob:; media-src data:; font-src data:; style-src 'unsafe-inline'",
    `script-src ${hashes.join(' ')}${compiles ? " 'unsafe-eval'" : ''}`,
    ...(hasWorkers ? ['worker-src blob:'] : []),
  ];
  return { policy: policy.join('; '), style: texts('.css').join('\n'), scripts };
}

export function liveKit(): Kit {
  const assets: Asset[] = ['style.css', 'page.js', 'figures.js', 'plotly.js', 'maths.js', 'live.js'];
  return kitOf(assets, { compiles: true, hasWorkers: true });
}

/** An asset's address within the site. It changes with the content, so browsers may cache the file for ever. */
export function assetUrl(asset: Asset): string {
  return siteFileOf(asset)[0];
}

function siteFileOf(asset: Asset): [name: string, content: string] {
  let file = siteFiles.get(asset);
  if (!file) {
    const text = assetText(asset);
    file = [`assets/${asset.replace('.', `-${fingerprint(text)}.`)}`, text];
    siteFiles.set(asset, file);
  }
  return file;
}

/** Every asset, by its address within the site. */
export function assetFiles(): [name: string, content: string][] {
  return ASSETS.map(siteFileOf);
}

/** Removes the assets of earlier builds from a site's folder. */
export function removeOldAssets(folder: string): void {
  for (const asset of ASSETS) {
    const anyVersion = new RegExp(`^${asset.replace('.', `-[0-9a-f]{${HASH_LENGTH}}\\.`)}$`);
    const current = join(folder, assetUrl(asset));
    for (const path of filesIn(join(folder, 'assets'), anyVersion)) if (path !== current) rmSync(path);
  }
}

function fingerprint(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, HASH_LENGTH);
}
