import { startOf } from '../../../input/text.js';
import { button, element } from '../../forms/dom.js';
import type { KeptDraft } from './drafts.js';

interface DraftActions {
  /** Whether the notebook has been published anew since. */
  isOld(draft: KeptDraft): boolean;
  newLine(draft: KeptDraft): string | undefined;
  open(draft: KeptDraft): void;
  discard(draft: KeptDraft): void;
}

export function when({ time }: KeptDraft): string {
  return new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}

/** A line for each draft that the page is not showing. */
export function draftsView(drafts: KeptDraft[], actions: DraftActions): HTMLElement[] {
  return drafts.map((draft) => {
    const words = actions.isOld(draft)
      ? `This notebook has been updated. Your changes to the earlier version, of ${when(draft)}, are still kept.`
      : `This browser also keeps ${draft.work.fileName} as you left it on ${when(draft)}.`;
    const line = actions.newLine(draft);
    return element(
      'p',
      { class: 'run-row' },
      element('span', {}, words, ...(line ? [' It has ', element('code', {}, startOf(line))] : [])),
      button('Open', () => actions.open(draft), 'run'),
      button('Discard', () => actions.discard(draft), 'run'),
    );
  });
}
