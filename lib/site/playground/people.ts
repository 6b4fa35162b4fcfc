import { InputError } from '../../input/input-error.js';
import { counted } from '../../input/text.js';
import { byId, element } from '../forms/dom.js';
import { namesIn } from './names.js';

/** Who plays one game. */
export interface Cast {
  /** One for each seat. */
  names: string[];
  /** Whether any is the reader's own. */
  hasNames: boolean;
  followed: number | null;
}

/** The names that the reader pasted, and the player that they follow. Neither goes into the address. */
export class People {
  private readonly box = byId<HTMLTextAreaElement>('names');
  private readonly menu = byId<HTMLSelectElement>('follow');
  private readonly onFollow: () => void;
  private given: string[] = [];
  private seated: string[] = [];
  private followed: number | null = null;

  /** `onNames` hears how many names there now are. */
  constructor(onNames: (count: number) => void, onFollow: () => void) {
    this.onFollow = onFollow;
    this.box.addEventListener('input', () => {
      if (this.read()) onNames(this.given.length);
    });
    this.menu.addEventListener('change', () => this.follow(this.menu.value === '' ? null : Number(this.menu.value)));
    // A browser may refill the box after a reload, with no event.
    addEventListener('pageshow', () => this.box.value !== '' && this.read() && onNames(0));
  }

  namesFor(players: number): string[] {
    return Array.from({ length: players }, (_, seat) => this.given[seat] ?? `Player ${seat}`);
  }

  /** Also brings the menu and the note up to date. */
  cast(players: number): Cast {
    if (this.seated.length !== players) {
      this.seated = this.namesFor(players);
      if (this.followed !== null && this.followed >= players) this.followed = null;
      const options = this.seated.map((name, seat) => element('option', { value: String(seat) }, name));
      this.menu.replaceChildren(element('option', { value: '' }, 'Nobody'), ...options);
      this.menu.value = String(this.followed ?? '');
      const spare = this.given.length - players;
      byId('names-note').textContent =
        spare > 0 ? `This game has ${counted(players, 'player')}, so the last ${counted(spare, 'name')} sat out.` : '';
    }
    return { names: this.seated, hasNames: this.given.length > 0, followed: this.followed };
  }

  toggle(seat: number): void {
    this.follow(seat === this.followed ? null : seat);
  }

  private follow(seat: number | null): void {
    this.followed = seat;
    this.menu.value = String(seat ?? '');
    this.onFollow();
  }

  private read(): boolean {
    const name = this.given[this.followed ?? -1];
    try {
      this.given = namesIn(this.box.value);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      byId('names-error').textContent = error.message;
      return false;
    }
    byId('names-error').textContent = '';
    if (this.given.includes(name)) this.followed = this.given.indexOf(name);
    this.seated = [];
    return true;
  }
}
