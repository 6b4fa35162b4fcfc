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

const besideRemoved = (source, ...outputs) =>
  rendered({ ...code(source), metadata: { tags: ['remove-cell'] } }, code('f()', outputs));
const thrown = (error) => ({ output_type: 'error', ...error });

it.each([
  ['42', 'count: 42'],
  ['42', '42'],
  ['42', 'round 3: 42'],
  ['42', '3 42'],
  ['42', 'at 12:30: 42'],
  ['42', 'data.csv, line 3: 42'],
  ['42', 'a | 42'],
  ['42', 'server at localhost:8080\n  42'],
  ['42', 'server at db.example.com:6379\n42'],
  ['done', 'state: done'],
  ['f({\n  players: 4\n}\n)', '{\n  players: 4\n}'],
])('with %j removed, keeps the warning or message %j', (source, text) => {
  const html = besideRemoved(source, warned(text), thrown(cellError('E', text, [])));
  expect(html.match(/(?<=<samp>).*?(?=<\/samp>)/gs)).toEqual([text, `E: ${text}`]);
});

it.each([
  ['our kernel', 'E: bad\n    at cell [1], line 1: CODE'],
  ['our type errors', 'TypeScriptError: bad\n    at line 1: CODE'],
  ['Python', 'Traceback:\n  File "a.py", line 1, in f\n    g(\n    CODE\n    ^^^'],
  ["Python's warnings", '/tmp/17.py:1: UserWarning: two\nlines\n  CODE'],
  ['IPython', 'Cell In[1], line 2\n      1 CODE\n\x1b[32m----> 2\x1b[0m CODE'],
  ['Node', 'evalmachine.<anonymous>:1\nCODE\n^'],
  ['a code frame', 'a.ts:1:1\n> 1 | CODE'],
  ['a code frame with no place', 'SyntaxError\n 2 | CODE'],
])('takes even a bare value out of what %s quotes, printed or thrown', (_, form) => {
  for (const source of ['4711', 'theSource', 'key = "theSource"', 'token: "theSource",']) {
    const lines = form.replaceAll('CODE', source).split('\n');
    const inPieces = lines.map((line) => warned(`${line}\n`));
    for (const outputs of [inPieces, [thrown({ ename: 'E', evalue: 'bad', traceback: lines })]]) {
      const html = besideRemoved(source, ...outputs);
      expect(html).not.toMatch(/4711|theSource/);
      expect(html).toContain('[removed code]');
    }
  }
});

it('takes a call or a statement out of a message too', () => {
  const error = thrown(cellError('E', 'failed: check(theSource)', []));
  expect(besideRemoved('check(theSource)', error)).toContain('<samp>E: failed: [removed code]</samp>');
});

it.each(['"theSource"', 'token: "theSource",', 'return theSource', 'import theSource'])(
  'takes %s out of a warning that names no place',
  (source) => {
    expect(besideRemoved(source, warned(`In f() :\n  ${source}`))).toContain('In f() :\n  [removed code]');
  },
);

it('keeps a long line of shown code that starts as a removed one does', () => {
  const [removed, source] = [1, 2].map((seed) => `const result = await sweep({ players: 4, seed: ${seed} })`);
  const error = thrown(cellError('E', 'bad', [{ line: 1, source }]));
  const html = rendered({ ...code(removed), metadata: { tags: ['remove-cell'] } }, code(source, [error]));
  expect(html).toContain(`at line 1: ${source}`);
});

it('folds the section under a collapsed heading, up to the next of its rank', () => {
  const collapsed = markdown('## Answers', { metadata: { 'jp-MarkdownHeadingCollapsed': true } });
  const html = rendered(collapsed, markdown('### Deeper'), cell({}), markdown('## Next\ntheProse'));
  expect(inSight(html)).toContain('Answers');
  expect([parts(inSight(html)), parts(html).length]).toEqual([['theProse'], 4]);
});
