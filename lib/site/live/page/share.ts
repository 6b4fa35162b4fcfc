import { button, element } from '../../forms/dom.js';
import { type Changes, NO_VALUES } from './changes.js';

export interface Sharing extends Changes {
  /** The notebook came from the reader's own disk, so no address leads to it. */
  isOwn: boolean;
  lacksResults: boolean;
  saveNotebook(): void;
  savePage(): Promise<void>;
}

const WORDS = {
  own: 'This notebook is only in your browser, so no link can lead to it. Send it as a file.',
  edited:
    'You have edited the code, and a link never carries code: it would open on other numbers. Send a file instead.',
  link: 'This link carries your parameters, and opens on the same numbers.',
  text: 'It does not carry your changes to the text.',
  local: 'The page is a file on this computer, so the link works only here. To others, send a file.',
  files:
    'A page is one file that opens in any browser, where it can be changed and run offline. A notebook is for Jupyter.',
  lacking: 'Some cells have no up-to-date results, so a file would have none for them. Run all first to include them.',
};

/** Opens the dialog that gives a link where a link would be true, and files in any case. */
export function share(sharing: Sharing): void {
  const { isOwn, isCodeEdited, lacksResults } = sharing;
  const status = element('p', { role: 'status' });
  const savePage = async (): Promise<void> => {
    status.textContent = 'Saving…';
    status.textContent = await sharing.savePage().then(
      () => 'The page has been saved.',
      ({ message }) => `The page was not saved: ${message}`,
    );
  };
  const dialog = element(
    'dialog',
    { class: 'share', 'aria-label': 'Share' },
    element('h2', {}, 'Share'),
    ...(isOwn || isCodeEdited ? [element('p', {}, isOwn ? WORDS.own : WORDS.edited)] : linkView(sharing, status)),
    element('p', { class: 'aside' }, WORDS.files, lacksResults ? ` ${WORDS.lacking}` : ''),
    element(
      'p',
      { class: 'run-row' },
      button('Save as a page', savePage, 'run'),
      button('Save as a notebook', sharing.saveNotebook, 'run'),
      button('Close', () => dialog.close(), 'run'),
    ),
    status,
  );
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

function linkView({ link, isTextEdited }: Changes, status: HTMLElement): HTMLElement[] {
  const address = Object.assign(new URL(location.href), { search: '', hash: link || NO_VALUES }).href;
  const box = element('input', { readonly: '', 'aria-label': 'Link', value: address });
  const copy = async (): Promise<void> => {
    box.select();
    try {
      await navigator.clipboard.writeText(address);
      status.textContent = 'The link has been copied.';
    } catch {
      status.textContent = 'The link is selected. This browser leaves it to you to copy it.';
    }
  };
  const words = [WORDS.link, isTextEdited && WORDS.text, location.protocol === 'file:' && WORDS.local];
  return [
    element('p', {}, words.filter(Boolean).join(' ')),
    element('p', { class: 'run-row' }, box, button('Copy link', copy, 'run')),
  ];
}
