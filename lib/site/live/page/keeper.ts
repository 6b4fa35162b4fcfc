import { InputError } from '../../../input/input-error.js';
import { listed } from '../../../input/text.js';
import type { Values } from '../../../notebook/parameters/parameters.js';
import { withoutOutputs } from '../../../notebook/running/ipynb-facts.js';
import { DRAFTS, linkInAddress } from '../../browser/arrival.js';
import type { LiveData, Work } from '../data.js';
import { changesIn, signatureOf, valuesIn, withOutputsOf } from './changes.js';
import { Drafts, type KeptDraft } from './drafts.js';
import { draftsView, when } from './drafts-view.js';

/** What the keeper asks of the page. */
export interface Desk {
  work(): Work;
  show(work: Work, status: string): void;
  setValues(values: Values): void;
  edit(): void;
  runAll(): void;
  /** A line that stays in view, or none. */
  warn(text: string): void;
}

const NOT_KEPT =
  "Your changes are not being kept: this browser's storage is full or blocked. Download them before you leave.";
/** Safari allows a page to rewrite its address only three times a second. */
const ADDRESS_DELAY_MS = 400;

/** Decides what the page starts from, and keeps the reader's changes: in the browser, and the parameters in the address. */
export class Keeper {
  /** What Reset goes back to. */
  original: Work;
  private readonly drafts = new Drafts(() => localStorage, DRAFTS);
  /** The signature of changes that the browser would not keep. */
  private unkept: string | undefined;
  private downloaded: string | undefined;
  private isFollowingLink = false;
  private addressTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly data: LiveData,
    private readonly desk: Desk,
    private readonly notice: HTMLElement,
    private readonly others: HTMLElement,
  ) {
    this.original = data;
  }

  /** A reload brings back this tab's draft. A new visit follows its link, or else brings back the newest draft. */
  start(): void {
    const link = this.link();
    const remembered: unknown = history.state?.draft;
    const usable = this.drafts.all().filter((draft) => !this.isOld(draft));
    const isNewVisit = remembered === undefined && link === undefined;
    const draft = isNewVisit ? usable[0] : usable.find(({ id }) => id === remembered);
    if (draft) this.resume(draft);
    else if (link !== undefined) this.follow(link);
    // Only values run unasked, since edited code may be what made the reader reload.
    if (draft && link !== undefined && !changesIn(draft.work, this.original).isCodeEdited) this.desk.runAll();
    this.listOthers();

    addEventListener('hashchange', () => {
      const next = this.link();
      const isOther = next !== undefined && next !== changesIn(this.desk.work(), this.original).link;
      if (isOther && this.mayLeave()) this.follow(next);
      else this.remember();
    });
    addEventListener('storage', () => this.listOthers());
    addEventListener('pagehide', () => this.drafts.isOwnLost() && this.save());
    addEventListener('beforeunload', (event) => this.wouldLose() && event.preventDefault());
  }

  changed(): void {
    if (this.isFollowingLink) return;
    this.say('');
    this.save();
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(() => this.showLink(), ADDRESS_DELAY_MS);
  }

  hasDownloaded(): void {
    this.downloaded = signatureOf(this.desk.work());
  }

  reset(): void {
    const isOwnWork = this.drafts.ownId !== undefined || this.unkept !== undefined;
    if (this.isChanged() && isOwnWork && !confirm('Discard your changes?')) return;
    this.drafts.discard();
    this.begin(this.original, `The notebook is as it was ${this.original === this.data ? 'published' : 'opened'}.`);
  }

  /** Turns to another notebook. The changes to the present one stay in their draft. */
  open(work: Work, status: string): void {
    if (!this.mayLeave()) return;
    if (!this.isChanged()) this.drafts.discard();
    this.drafts.take(undefined);
    this.begin(work, status);
  }

  say(text: string, isFault = false): void {
    this.notice.textContent = text;
    this.notice.classList.toggle('fault', isFault);
  }

  private begin(work: Work, status: string): void {
    this.original = work;
    this.desk.show(work, status);
    this.changed();
    this.showLink();
    this.listOthers();
  }

  private resume(draft: KeptDraft): void {
    this.drafts.take(draft);
    this.original = draft.opened ?? this.data;
    const { isCodeEdited, isTextEdited } = changesIn(draft.work, this.original);
    if (isCodeEdited || isTextEdited) this.desk.edit();
    this.desk.show(withOutputsOf(this.original, draft.work), 'Run all to see the results.');
    this.say(`This is ${draft.work.fileName} as you left it on ${when(draft)}. Reset undoes your changes.`);
    this.setUnkept(undefined);
    this.showLink();
  }

  /** A link opens the published code with its values, whatever the reader had changed. It makes no draft. */
  private follow(link: string): void {
    try {
      const values = valuesIn(link, this.data);
      this.drafts.take(undefined);
      this.setUnkept(undefined);
      this.isFollowingLink = true;
      if (signatureOf(this.desk.work()) !== signatureOf(this.data)) this.desk.show(this.data, '');
      this.say('');
      this.listOthers();
      if (values.size === 0) return;
      this.desk.setValues(values);
      this.desk.runAll();
      this.say(`Your link has set ${listed([...values.keys()])}. Reset goes back to the published values.`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.say(`None of your link's values were used. ${error.message}`, true);
      this.notice.scrollIntoView({ block: 'nearest' });
    } finally {
      this.isFollowingLink = false;
    }
  }

  private save(): void {
    const work = this.desk.work();
    const [signature, id] = [signatureOf(work), this.drafts.ownId];
    const isOpened = this.original !== this.data;
    const { fileName, notebook, files } = this.original;
    const opened = { fileName, files, notebook: { ...notebook, cells: notebook.cells.map(withoutOutputs) } };
    const draft = { time: Date.now(), published: signatureOf(this.data), work, ...(isOpened && { opened }) };
    const isNeeded = isOpened || signature !== draft.published;
    if (!isNeeded) this.drafts.discard();
    const isKept = !isNeeded || this.drafts.save(draft);
    this.setUnkept(isKept || signature === signatureOf(this.original) ? undefined : signature);
    if (this.drafts.ownId === id) return;
    this.remember();
    this.listOthers();
  }

  private setUnkept(signature: string | undefined): void {
    this.unkept = signature;
    this.desk.warn(signature ? NOT_KEPT : '');
  }

  private isChanged(): boolean {
    return signatureOf(this.desk.work()) !== signatureOf(this.original);
  }

  private wouldLose(): boolean {
    return this.unkept !== undefined && this.unkept !== this.downloaded;
  }

  private mayLeave(): boolean {
    return !this.wouldLose() || confirm('This browser could not keep your changes. Discard them?');
  }

  /** A notebook from the reader's disk runs nothing unasked, so no link applies to it. */
  private link(): string | undefined {
    return this.data.opensFiles ? undefined : linkInAddress();
  }

  private showLink(): void {
    clearTimeout(this.addressTimer);
    const link = this.data.opensFiles ? '' : changesIn(this.desk.work(), this.original).link;
    const address = new URL(location.href);
    if (link || this.link() !== undefined) address.hash = link;
    this.remember(address);
  }

  /** In the tab's history, which lasts through a reload and is no other tab's. */
  private remember(address?: URL): void {
    history.replaceState({ draft: this.drafts.ownId ?? null }, '', address);
  }

  private isOld({ published }: KeptDraft): boolean {
    return !this.data.opensFiles && published !== signatureOf(this.data);
  }

  private listOthers(): void {
    const others = this.drafts.all().filter(({ id }) => id !== this.drafts.ownId);
    const actions = {
      isOld: (draft: KeptDraft) => this.isOld(draft),
      open: (draft: KeptDraft) => {
        if (this.mayLeave()) this.resume(draft);
        this.listOthers();
      },
      discard: (draft: KeptDraft) => {
        if (confirm(`Discard your changes of ${when(draft)}?`)) this.drafts.discard(draft);
        if (this.unkept) this.save();
        this.listOthers();
      },
    };
    this.others.replaceChildren(...draftsView(others, actions));
  }
}
