import { basename, parse } from 'node:path';
import { VERSION } from '../../files/version.js';
import { escapeHtml } from '../../notebook/display/html.js';
import type { NotebookFile } from '../../notebook/running/ipynb.js';
import { filesAround, type PageOf } from '../addresses.js';
import { assetUrl, liveKit } from '../assets.js';
import type { LocalFiles } from '../content/surroundings.js';
import { downloadLink, OWN_NOTEBOOK } from '../navigation.js';
import { notebookPage } from '../notebook-page.js';
import { policyHtml } from '../page-html.js';
import { main, type Page, sitePage } from '../shell.js';
import { withoutRemoved } from '../visibility.js';
import { BLANK } from './blank.js';
import { type Addresses, LIVE_GLOBAL, type LiveData, type LiveGlobals } from './data.js';
import type { Files } from './file-paths.js';
import { editButton, liveFileHtml } from './one-file.js';

type SiteFile = [name: string, content: string];

const scriptName = (path: string): string => `${parse(path).name}.live.js`;

/** A notebook's page on the site, and the script that it loads to go live. */
export function livePage(file: NotebookFile, pageOf: PageOf): { page: Page; script: SiteFile } {
  const { page, data } = pageWithData(file, pageOf, downloadLink(file.path) + loadingButton(file.path));
  return { page: { ...page, section: 'Notebooks' }, script: scriptOf(file.path, data) };
}

/** The site's blank notebook, which also opens the reader's own. */
export function ownNotebookFiles(): SiteFile[] {
  const file = { path: BLANK.fileName, notebook: BLANK.notebook };
  const { page, data } = pageWithData(file, () => undefined, loadingButton(OWN_NOTEBOOK, ' data-at-once'));
  // A figure in an opened file may name an image anywhere.
  const head = policyHtml('img-src data: blob:; media-src data:');
  return [
    [OWN_NOTEBOOK, sitePage({ ...page, title: 'Your own notebook', head, section: 'Notebooks' })],
    scriptOf(OWN_NOTEBOOK, { ...data, opensFiles: true }),
  ];
}

export function liveStandalonePage(file: NotebookFile, pageOf: PageOf, files: Files): string {
  const { page, data } = pageWithData(file, pageOf, editButton());
  return liveFileHtml(page, main(page), { ...data, notebook: withoutRemoved(file.notebook), files }, liveKit());
}

function pageWithData(file: NotebookFile, pageOf: PageOf, tools: string): { page: Page; data: LiveData } {
  const around = filesAround(file.path, pageOf);
  const addresses: Addresses = { link: [], embed: [] };
  const recorded = (kind: keyof LocalFiles) => (address: string) => {
    const target = around[kind](address);
    if (target && !addresses[kind].some(([known]) => known === address)) addresses[kind].push([address, target]);
    return target;
  };
  const local = { link: recorded('link'), embed: recorded('embed') };
  const page = notebookPage(file, pageOf, { tools, local, foldsCode: true, isLive: true, warn: console.error });
  const { path, notebook } = file;
  const data = {
    fileName: basename(path),
    notebook,
    files: {},
    addresses,
    macros: page.macros ?? [],
    version: VERSION,
  };
  return { page, data };
}

function loadingButton(path: string, attributes = ''): string {
  const scripts = [
    assetUrl('plotly.js'),
    assetUrl('figures.js'),
    encodeURIComponent(scriptName(path)),
    assetUrl('live.js'),
  ];
  return editButton(` data-scripts="${escapeHtml(scripts.join(' '))}"${attributes}`);
}

function scriptOf(path: string, data: LiveData): SiteFile {
  const globals: LiveGlobals = { site: { data, mathsUrl: assetUrl('maths.js'), kitUrl: assetUrl('kit.js') } };
  return [scriptName(path), `window.${LIVE_GLOBAL} = ${JSON.stringify(globals)};\n`];
}
