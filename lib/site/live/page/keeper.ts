import { InputError } from '../../../input/input-error.js';
import { listed } from '../../../input/text.js';
import type { Values } from '../../../notebook/parameters/parameters.js';
import { withoutOutputs } from '../../../notebook/running/ipynb-facts.js';
import { DRAFTS, elementInAddress, hasDrafts, linkInAddress, type Noted, noted } from '../../browser/arrival.js';
import type { LiveData, Work } from '../data.js';
import { changesIn, firstNewLine, NO_VALUES, signatureOf, valuesIn, withOutputsOf } from './changes.js';
import { Drafts, type KeptDraft } from './drafts.js';
import { draftsView, when } from './drafts-view.js';
import { randomId } from './random-id.js';

/** What the keeper asks of the page. */
export interface Desk {
  work(): Work;
  /** From the code cell at `changedFrom` on, its outputs came from other code. */
  show(work: Work, changedFrom?: number): void;
  tell(status: string): void;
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
  /** When the reader last changed the work. Saving it again must not put it ahead of another tab's newer change. */
  private changedAt = 0;
  private isFollowingLink = false;
  private stay = '';
  private addressTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly data: LiveData,
    private readonly desk: Desk,
    private readonly notice: HTMLElement,
    private readonly others: HTMLElement,
  ) {
    this.original = data;
  }

  start(): void {
    this.arrive();
    addEventListener('hashchange', () => {
      const { stay = this.link() === undefined ? this.stay : undefined } = noted();
      if (stay !== this.stay && this.mayLeave()) this.arrive();
      else if (this.link() === undefined) this.remember();
      else this.showLink();
    });
    // Another tab has gone on from this one's draft, or has discarded it.
    const keepOwn = (): void => (this.drafts.isOwnLost() ? this.save() : this.listOthers());
    for (const type of ['storage', 'pageshow']) addEventListener(type, keepOwn);
    addEventListener('beforeunload', (event) => this.wouldLose() && event.preventDefault());
  }

  changed(): void {
    if (this.isFollowingLink) return;
    this.say('');
    this.changedAt = Date.now();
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
    this.begin(this.original, 'Your changes have been undone.');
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

  /** A reload, or Back, returns to what was there. A new visit follows its link, or else takes up the newest draft. */
  private arrive(): void {
    const { stay, draft: id, link = this.link() } = noted();
    const usable = this.drafts.all().filter((draft) => !this.isOld(draft));
    const draft = stay || link ? usable.find((kept) => kept.id === id) : usable[0];
    this.stay = stay ?? randomId();
    if (draft) this.resume(draft);
    else this.follow(link ?? NO_VALUES);
    this.remember();
    this.listOthers();
    // The page has grown above the heading that the address names, and may have been drawn again.
    if (!stay && hasDrafts()) elementInAddress()?.scrollIntoView();
  }

  private begin(work: Work, status: string): void {
    this.original = work;
    this.desk.show(work);
    this.desk.tell(status);
    this.changed();
    this.showLink();
    this.listOthers();
  }

  private resume(draft: KeptDraft): void {
    this.drafts.take(draft);
    this.changedAt = draft.time;
    this.original = draft.opened ?? this.data;
    const { link, isCodeEdited, isTextEdited } = changesIn(draft.work, this.original);
    const { work, changedFrom } = withOutputsOf(this.original, draft.work);
    if (isCodeEdited || isTextEdited) this.desk.edit();
    this.desk.show(work, changedFrom);
    this.say(`This is ${work.fileName} as you left it on ${when(draft)}. Reset undoes your changes.`);
    this.setUnkept(undefined);
    // Only values run unasked, since edited code may be what made the reader reload.
    if (link && !this.data.opensFiles) this.desk.runAll();
  }

  /** A link opens the published code with its values, whatever the reader had changed. It makes no draft. */
  private follow(link: string): void {
    try {
      const values = valuesIn(link, this.data);
      this.original = this.data;
      this.drafts.take(undefined);
      this.setUnkept(undefined);
      this.isFollowingLink = true;
      if (signatureOf(this.desk.work()) !== signatureOf(this.data)) this.desk.show(this.data);
      this.say('');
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
    const draft = { time: this.changedAt, published: signatureOf(this.data), work, ...(isOpened && { opened }) };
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

  private presentLink(): string {
    return this.data.opensFiles ? '' : changesIn(this.desk.work(), this.original).link;
  }

  private showLink(): void {
    clearTimeout(this.addressTimer);
    const link = this.presentLink();
    const address = new URL(location.href);
    if (link || this.link() !== undefined) address.hash = link;
    this.remember(address);
  }

  private remember(address?: URL): void {
    const note: Noted = { stay: this.stay, draft: this.drafts.ownId, link: this.presentLink() || undefined };
    history.replaceState(note, '', address);
  }

  private isOld({ published }: KeptDraft): boolean {
    return !this.data.opensFiles && published !== signatureOf(this.data);
  }

  private listOthers(): void {
    const others = this.drafts.all().filter(({ id }) => id !== this.drafts.ownId);
    const actions = {
      isOld: (draft: KeptDraft) => this.isOld(draft),
      newLine: ({ work, opened }: KeptDraft) => firstNewLine(work, opened ?? this.data),
      open: (draft: KeptDraft) => {
        if (this.mayLeave()) this.resume(draft);
        this.showLink();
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
