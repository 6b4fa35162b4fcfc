import { download } from '../../../notebook/saving/download.js';
import { loadScript } from '../../browser/go-live.js';
import { withHeadingLinks } from '../../headings.js';
import { macrosIn, notebookHtml, openingOf } from '../../notebook-html.js';
import { hasInputRemoved, removedCodeFault, withoutRemoved } from '../../visibility.js';
import { type LiveData, liveGlobals, recordedFiles, type Work } from '../data.js';
import { editButton, kitIn, liveFileHtml } from '../one-file.js';

/** Hands the reader their work as one live file, such as `monopoly render --live` writes. */
export async function savePage(work: Work, { addresses, macros, version }: LiveData): Promise<void> {
  const fault = removedCodeFault(work.notebook);
  if (fault) throw new Error(fault);
  const live = liveGlobals();
  if (live.site) await Promise.all([live.site.kitUrl, live.site.mathsUrl].map(loadScript));
  // The file leaves the pages around it behind, so only a web address still leads to them.
  const link = /^https?:$/.test(location.protocol) ? addresses.link : [];
  const data: LiveData = {
    ...work,
    notebook: withoutRemoved(work.notebook),
    addresses: { ...addresses, link: link.map(([href, target]) => [href, new URL(target, location.href).href]) },
    macros: [...macros, ...macrosIn(work.notebook.cells.filter(hasInputRemoved))],
    version,
  };
  const name = work.fileName.replace(/\.[^.]*$/, '');
  const { title, summary } = openingOf(data.notebook, name);
  const setting = { local: recordedFiles(data.addresses), foldsCode: true, isLive: true };
  const body = withHeadingLinks(notebookHtml(data.notebook, editButton(), setting), true);
  const main = `<main>\n${live.typeset?.(body, data.macros) ?? body}\n</main>`;
  const text = liveFileHtml({ title, description: summary }, main, data, live.kit ?? kitIn(document));
  await download({ path: `${name}.html`, text });
}
