import { download } from '../../../notebook/saving/download.js';
import { button, element } from '../../forms/dom.js';
import type { Files } from '../file-paths.js';
import { createEditor } from './editor.js';

/** The notebook's own files, each folded, with an editor. An edit is made in `files`. */
export function fileViews(files: Files, on: { change(): void; run(): void }): HTMLElement[] {
  return Object.keys(files).map((path) => {
    const change = (text: string): void => {
      files[path] = text;
      on.change();
    };
    const editor = createEditor(files[path], 'code', { change, run: on.run });
    editor.label(`Code of ${path}`);
    const save = button(`Save ${path.split('/').at(-1)}`, () => download({ path, text: files[path] }), 'run');
    const summary = element('summary', {}, `File: ${path}`);
    return element('details', { class: 'folded' }, summary, editor.element, element('p', { class: 'run-row' }, save));
  });
}
