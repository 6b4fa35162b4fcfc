// The last step of `npm run compile`: bundles what runs in a browser. It reads dist/, where package.json's `browser`
// field swaps each file that needs Node for its twin, as it does in a user's bundler.
import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const SETTINGS = { bundle: true, minify: true, target: 'es2022', logLevel: 'warning' };

/** By the name of each bundle in dist/. */
const PAGES = {
  'notebook/browser/bundle': 'dist/notebook/browser/figure-element.js',
  'site/playground/bundle': 'dist/site/playground/main.js',
  'site/page': 'dist/site/browser/page.js',
  'site/style': 'lib/site/styles/index.css',
};

// First, since any bundle that can sweep holds this one as text.
const thread = await build({ ...SETTINGS, entryPoints: ['dist/sweep/runners/thread-worker.browser.js'], write: false });
writeFileSync('dist/sweep/runners/thread-source.js', `export default ${JSON.stringify(thread.outputFiles[0].text)};\n`);

await build({ ...SETTINGS, entryPoints: PAGES, outdir: 'dist' });
