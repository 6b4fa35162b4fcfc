import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { changesIn, departsFrom, withOutputsOf } from '../../dist/site/live/page/changes.js';
import { Drafts } from '../../dist/site/live/page/drafts.js';
import { code, markdown, notebookOf, printed } from '../support/notebooks.js';

function storageOf(room = Infinity) {
  const items = new Map();
  return {
    items,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (text.length > room) throw new Error('QuotaExceededError');
      items.set(key, text);
    },
  };
}
const workOf = (cells, files = {}) => ({ fileName: 'n.ipynb', notebook: notebookOf(cells), files });
const draftOf = (source, time = 0) => ({ time, published: '', work: workOf([source]) });
const sourcesIn = (drafts) => drafts.all().map(({ work }) => work.notebook.cells[0].source);

describe('drafts', () => {
  it("lose no tab's edit to another tab", () => {
    const steps = fc.array(fc.tuple(fc.nat(2), fc.constantFrom('edit', 'edit', 'reload', 'reset')), { size: 'medium' });
    fc.assert(
      fc.property(steps, (steps) => {
        const storage = storageOf();
        const tabs = [0, 1, 2].map(() => ({ drafts: new Drafts(() => storage, 'page#'), edits: [] }));
        const wanted = new Set();
        for (const [time, [number, step]] of steps.entries()) {
          const tab = tabs[number];
          if (step === 'reload') {
            const [newest] = tab.drafts.all();
            tab.drafts.take(newest);
            tab.edits = newest?.work.notebook.cells[0].source.split(' ') ?? [];
          } else if (step === 'edit') {
            tab.edits.push(`edit${time}`);
            wanted.add(`edit${time}`);
            tab.drafts.save(draftOf(tab.edits.join(' '), time));
          } else {
            // Only what the reader saw, and chose to discard.
            for (const edit of tab.edits.splice(0)) wanted.delete(edit);
            tab.drafts.discard();
          }
          expect(sourcesIn(tab.drafts).join(' ').split(' ')).toEqual(expect.arrayContaining([...wanted]));
        }
      }),
    );
  });

  it('are one for one tab, and say when the storage is full or blocked', () => {
    const storage = storageOf(1000);
    const drafts = new Drafts(() => storage, 'page#');
    expect(['1', '2', 'x'.repeat(1000)].map((source) => drafts.save(draftOf(source)))).toEqual([true, true, false]);
    expect(sourcesIn(drafts)).toEqual(['2']);
    const blocked = new Drafts(() => expect.unreachable('SecurityError'), 'page#');
    expect([blocked.save(draftOf('1')), blocked.all()]).toEqual([false, []]);
  });

  it("open from version 1, and leave alone another page's, a later version's and a damaged one", () => {
    const storage = storageOf();
    const stored = readFileSync(new URL('../fixtures/draft-1.json', import.meta.url), 'utf8');
    const others = { 'other#a': stored, 'page#b': stored.replace(/"version": 1/, '"version": 2'), 'page#c': '{' };
    for (const [key, text] of Object.entries({ ...others, 'page#d': stored })) storage.setItem(key, text);
    const drafts = new Drafts(() => storage, 'page#');
    expect(sourcesIn(drafts)).toEqual(['const players = 7;']);
    drafts.discard(drafts.all()[0]);
    expect(Object.fromEntries(storage.items)).toEqual(others);
  });
});

describe('changes', () => {
  const parameters = (source) => ({ ...code(source, [printed('p')]), metadata: { tags: ['parameters'] } });
  const [text, first, last] = [
    markdown('Text'),
    parameters("const games = 1_000, n = 1;\nconst players = 1_000;\nconst seed = 'a';"),
    code('run()', [printed('r')]),
  ];
  const original = workOf([text, first, last], { 'm.js': '1' });
  const edited = (from, to) => workOf([text, parameters(first.source.replace(from, to)), last], original.files);

  it.each([
    ['nothing', original, '', false],
    ['a value', edited('players = 1_000', 'players = 2_0'), 'players=20', false],
    ['a text', edited("'a'", '"b & c"'), 'seed=b+%26+c', false],
    ["a value's spelling", edited('players = 1_000', 'players = 1000'), '', false],
    ['an empty cell', workOf([text, first, '', last], original.files), '', false],
    ['a line that is no parameter', edited('n = 1', 'n = 2'), '', true],
    ['a value into code', edited("'a'", 'String(1)'), '', true],
    ["a value's kind", edited("'a'", '[1]'), '', true],
    ['the order', workOf([text, last, first], original.files), '', true],
    ['a new cell', workOf([text, first, last, '1'], original.files), '', true],
    ['a file', { ...original, files: { 'm.js': '2' } }, '', true],
  ])('to %s give the link, and say whether it would be true', (_what, work, link, isCodeEdited) => {
    expect(changesIn(work, original)).toEqual({ link, isCodeEdited, isTextEdited: false });
  });

  it('put prose in doubt unless they only add cells at the end', () => {
    const works = [workOf([text, first, last, '1'], original.files), edited("'a'", "'b'"), { ...original, files: {} }];
    expect(works.map((work) => departsFrom(work, original))).toEqual([false, true, true]);
  });

  it('keep the published outputs, and say from which cell on they are old', () => {
    const outputs = (cells, files = original.files) => {
      const { work, changedFrom } = withOutputsOf(original, workOf(cells, files));
      return [work.notebook.cells.map((cell) => cell.outputs[0]?.text), changedFrom];
    };
    expect(outputs([first.source, '', last.source])).toEqual([['p', undefined, 'r'], Infinity]);
    expect(outputs([first.source, '1', last.source])).toEqual([['p', undefined, 'r'], 1]);
    expect(outputs([last.source])).toEqual([['r'], 0]);
    expect(outputs([first.source, last.source], {})).toEqual([['p', 'r'], 0]);
  });
});
