import { javascript } from '@codemirror/lang-javascript';
import { basicSetup, EditorView } from 'codemirror';

export interface Editor {
  element: HTMLElement;
  text(): string;
  /** As an edit, which the reader can undo. */
  replace(text: string): void;
}

/** Tab is left to the browser, so that the keyboard can always move on. */
export function createEditor(source: string, label: string, on: { change(): void; run(): void }): Editor {
  const view = new EditorView({
    doc: source,
    extensions: [
      basicSetup,
      javascript({ typescript: true }),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': label }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && on.change()),
    ],
  });
  const runOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !(event.shiftKey || event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    on.run();
  };
  view.contentDOM.addEventListener('keydown', runOnEnter, { capture: true });
  return {
    element: view.dom,
    text: () => view.state.doc.toString(),
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
  };
}
