import { expect, it } from 'vitest';
import { cellError } from '../../dist/notebook/cells/traceback.js';
import { code, markdown, printed } from '../support/notebooks.js';
import { rendered, wholePage } from './rendered.js';

const warned = (text) => ({ ...printed(text), name: 'stderr' });
const cell = (metadata) => ({ ...code('theSource', [printed('theOutput'), warned('theWarning')]), metadata });
const parts = (html) => html.match(/the(Source|Output|Warning|Prose)/g) ?? [];

/** The HTML without what lies in closed folds, innermost first. */
function inSight(html) {
  const rest = html.replace(/<details([^>]*)>((?:(?!<details).)*?)<\/details>/s, (_, attributes, inside) =>
    attributes.endsWith(' open') ? inside : '',
  );
  return rest === html ? html : inSight(rest);
}

it.each([
  [['remove-cell', 'remove_cell', 'Remove Cell'], []],
  [
    ['remove-input', 'remove_input', 'removeInput'],
    ['theOutput', 'theWarning'],
  ],
  [['remove-output', 'remove_outputs'], ['theSource']],
  [['remove-stdout'], ['theSource', 'theWarning']],
  [['remove-stderr'], ['theSource', 'theOutput']],
  [
    ['remove', 'input'],
    ['theSource', 'theOutput', 'theWarning'],
  ],
])('%j leave in the file only %j', (spellings, kept) => {
  for (const tag of spellings) expect(parts(wholePage(cell({ tags: [tag] })))).toEqual(kept);
});

it.each([
  [{ tags: ['hide-input'] }, ['theOutput', 'theWarning']],
  [{ jupyter: { source_hidden: true } }, ['theOutput', 'theWarning']],
  [{ hide_input: true }, ['theOutput', 'theWarning']],
  [{ tags: ['hide_output'] }, ['theSource']],
  [{ jupyter: { outputs_hidden: true } }, ['theSource']],
  [{ collapsed: true }, ['theSource']],
  [{ tags: ['hide-cell'] }, []],
  [{ collapsed: false, jupyter: { source_hidden: false } }, ['theSource', 'theOutput', 'theWarning']],
])('%j folds all but %j, and loses nothing', (metadata, visible) => {
  const html = rendered(cell(metadata));
  expect([parts(inSight(html)), parts(html).length]).toEqual([visible, 3]);
});

it('takes no title, description or contents from a removed cell', () => {
  const removed = markdown('# theProse\n\ntheProse\n\n## theProse', { metadata: { tags: ['remove-cell'] } });
  const page = wholePage(removed, markdown('# Public\n## A\n## B'));
  expect([parts(page), page.match(/<title>(.*?)</)[1]]).toEqual([[], 'Public']);
});

it('lets no traceback or warning quote removed code', () => {
  const error = (line) => ({ output_type: 'error', ename: 'E', evalue: 'bad', traceback: ['in check', line] });
  const removed = code('def check():\n  use(theSource)', [
    error('cell:2: use(theSource)'),
    warned('  use(theSource)\n'),
  ]);
  const page = wholePage(
    { ...removed, metadata: { tags: ['remove-input'] } },
    code('check()', [error('\x1b[32m----> 2\x1b[0m   use(\x1b[43mtheSource\x1b[0m)')]),
  );
  expect(parts(page)).toEqual([]);
  expect(page).toContain('E: bad\nin check\n----&gt; 2   [removed code]');
});

it("lets no traceback of our kernel's quote removed code, whole or cut short", () => {
  const source = `use(theSource)\nuse(theSource, ${'1, '.repeat(60)})`;
  const error = cellError(
    'E',
    'bad',
    [1, 2].map((line) => ({ name: 'cell 1', line, source })),
  );
  const page = wholePage(
    { ...code(source), metadata: { tags: ['remove-cell'] } },
    code('f()', [{ output_type: 'error', ...error }]),
  );
  expect(page).toContain('E: bad\n    at cell 1, line 1: [removed code]\n    at cell 1, line 2: [removed code]<');
});

it('folds the section under a collapsed heading, up to the next of its rank', () => {
  const collapsed = markdown('## Answers', { metadata: { 'jp-MarkdownHeadingCollapsed': true } });
  const html = rendered(collapsed, markdown('### Deeper'), cell({}), markdown('## Next\ntheProse'));
  expect(inSight(html)).toContain('Answers');
  expect([parts(inSight(html)), parts(html).length]).toEqual([['theProse'], 4]);
});
