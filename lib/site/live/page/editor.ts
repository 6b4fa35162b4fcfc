import { javascript } from '@codemirror/lang-javascript';
import { basicSetup, EditorView, minimalSetup } from 'codemirror';

export interface Editor {
  element: HTMLElement;
  /** As an edit, which the reader can undo. */
  replace(text: string): void;
  label(text: string): void;
  focus(): void;
}

/** Tab is left to the browser, so that the keyboard can always move on. */
export function createEditor(
  source: string,
  kind: 'code' | 'text',
  on: { change(text: string): void; run(): void },
): Editor {
  const view = new EditorView({
    doc: source,
    extensions: [
      kind === 'code' ? [basicSetup, javascript({ typescript: true })] : minimalSetup,
      EditorView.lineWrapping,
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && on.change(state.doc.toString())),
    ],
  });
  const runOnEnter = (event: KeyboardEvent): void => {
    if (!isRunKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
    on.run();
  };
  view.contentDOM.addEventListener('keydown', runOnEnter, { capture: true });
  return {
    element: view.dom,
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    label: (text) => view.contentDOM.setAttribute('aria-label', text),
    focus: () => view.focus(),
  };
}

export function isRunKey({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return key === 'Enter' && (shiftKey || ctrlKey || metaKey);
}
