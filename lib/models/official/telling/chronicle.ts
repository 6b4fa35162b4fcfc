import { counted, listed, money } from '../../../input/text.js';
import type { Chronicle, Moment, Voice } from '../../choices/words.js';
import type { OfficialEvent } from '../events.js';
import { narrate } from '../narration.js';
import { COLOUR_GROUPS, type DeedSet, deedOn, type Group, setOf } from '../pieces/deeds.js';
import { MORTGAGES, total } from '../pieces/totals.js';
import { BANK, type OfficialState } from '../state.js';
import { buildingsText } from './deed-words.js';

/** Bots that trade at random can make and break groups for ever. Bankruptcies are always kept. */
const MOST_ENTRIES = 30;

/** A whole colour group in one player's hands, with what it has cost and earned them since. */
interface Holding {
  group: Group;
  owner: number;
  built: number;
  earned: number;
  /** The seats that could not pay its rent. */
  ruined: number[];
}

interface Entry extends Moment {
  made: Holding[];
}

/** Who came by each whole group and how, what it then earned, and the bill that ruined each player. */
export class OfficialChronicle implements Chronicle<OfficialEvent> {
  // The state runs ahead of the events that are heard, so these follow the events.
  private readonly owners: number[];
  private readonly buildings: number[];
  private mortgaged: DeedSet;
  private readonly holdings = new Map<Group, Holding>();
  private readonly entries: Entry[] = [];
  private leftOut = 0;

  constructor(
    opening: OfficialState,
    private readonly voice: Voice,
  ) {
    this.owners = [...opening.owners];
    this.buildings = [...opening.buildings];
    this.mortgaged = opening.mortgaged;
    const made = this.newHoldings();
    if (made.length > 0) this.entries.push({ round: 1, text: 'The game starts from a given position.', made });
  }

  hear(event: OfficialEvent): void {
    const { seat } = event;
    if (event.type === 'rent' || event.type === 'build') {
      const holding = this.holdings.get(deedOn(event.square).group);
      if (holding && event.type === 'rent') holding.earned += event.paid - event.tax;
      if (holding && event.type === 'build') holding.built += event.amount;
    }
    if (event.type === 'mortgage' || event.type === 'lift') this.mortgaged ^= deedOn(event.square).bit;
    else if ('buildings' in event) this.buildings[event.square] = event.buildings;
    else if (event.type === 'buy' || event.type === 'auction-won') {
      this.owners[event.square] = seat;
      this.record(event);
    } else if (event.type === 'trade') {
      for (const square of event.give.deeds ?? []) this.owners[square] = event.to;
      for (const square of event.take.deeds ?? []) this.owners[square] = seat;
      this.record(event);
    } else if (event.type === 'bankruptcy') {
      for (const square of event.deeds) this.owners[square] = event.to === 'bank' ? BANK : event.to;
      if (event.reason === 'rent') this.holdings.get(deedOn(event.square).group)?.ruined.push(seat);
      this.record(event);
      if (event.to === 'bank') this.mortgaged &= ~setOf(event.deeds);
    }
  }

  tell(): { moments: Moment[]; note?: string } {
    const moments = this.entries.map(({ made, ...moment }) =>
      made.length > 0 ? { ...moment, sequel: this.holdingsText(made).join(' ') } : moment,
    );
    if (this.leftOut > 0) {
      const note = `Left out: ${counted(this.leftOut, 'other deal')} that made a group, where it earned the least.`;
      return { moments, note };
    }
    if (this.entries.some(({ made }) => made.length > 0)) return { moments };
    return { moments, note: 'Nobody ever held a whole colour group, so nobody could build, and rents stayed low.' };
  }

  private record(event: OfficialEvent): void {
    const made = this.newHoldings();
    const { round, seat } = event;
    if (event.type === 'bankruptcy') this.entries.push({ round, text: this.textOf(event), made, ruined: seat });
    else if (made.length > 0) this.entries.push({ round, text: this.textOf(event), made });
    if (this.entries.length > MOST_ENTRIES) this.forgetOne();
  }

  private textOf(event: OfficialEvent): string {
    // A turn's own sentence says "buys it", after the throw that named the square.
    if (event.type === 'buy') {
      return `${this.voice.name(event.seat)} buys ${deedOn(event.square).name} for ${money(event.price)}.`;
    }
    const told = narrate(event, this.voice);
    if (event.type !== 'bankruptcy') return told;
    const built = this.buildings[event.square];
    const place = (): string => `${deedOn(event.square).name}${built > 0 ? `, with ${buildingsText(built)}` : ''}`;
    const loans = total(MORTGAGES, setOf(event.deeds) & ~this.mortgaged);
    const sentences = [
      told,
      event.reason === 'rent' && `The rent was for ${place()}.`,
      loans > 0 && `Mortgages would have raised only ${money(loans)} more.`,
    ];
    return sentences.filter(Boolean).join(' ');
  }

  /** Brings `holdings` up to date with `owners`, and returns those that are new. */
  private newHoldings(): Holding[] {
    return COLOUR_GROUPS.flatMap((group) => {
      const owner = this.owners[group.deeds[0].square];
      const isWhole = owner !== BANK && group.deeds.every(({ square }) => this.owners[square] === owner);
      if (!isWhole) this.holdings.delete(group);
      if (!isWhole || this.holdings.get(group)?.owner === owner) return [];
      const holding = { group, owner, built: 0, earned: 0, ruined: [] };
      this.holdings.set(group, holding);
      return [holding];
    });
  }

  /** Never a bankruptcy, nor a group that may yet earn. Those are 15 at most, so there is always another. */
  private forgetOne(): void {
    const isOver = ({ made, ruined }: Entry): boolean =>
      ruined === undefined && made.every((holding) => this.holdings.get(holding.group) !== holding);
    const least = this.entries
      .filter(isOver)
      .reduce((one, other) => (sum(other.made, 'earned') < sum(one.made, 'earned') ? other : one));
    this.entries.splice(this.entries.indexOf(least), 1);
    this.leftOut++;
  }

  private holdingsText(made: Holding[]): string[] {
    return [...new Set(made.map(({ owner }) => owner))].map((seat) => {
      const own = made.filter(({ owner }) => owner === seat);
      const [built, earned] = [sum(own, 'built'), sum(own, 'earned')];
      const has = `${this.voice.name(seat)} now has all of ${listed(own.map(({ group }) => group.name))}`;
      const ruined = own.flatMap((holding) => holding.ruined).map(this.voice.name);
      const later = [
        built > 0 && `spend ${money(built)} on buildings there`,
        earned > 0 && `collect ${money(earned)} in rent`,
        ruined.length > 0 && `ruin ${listed(ruined)}`,
      ].filter((part) => part !== false);
      if (later.length === 0) return `${has}.`;
      return `${has}, and goes on to ${listed(later)}${earned === 0 && ruined.length === 0 ? ', for no rent at all' : ''}.`;
    });
  }
}

function sum(holdings: Holding[], key: 'built' | 'earned'): number {
  return holdings.reduce((amount, holding) => amount + holding[key], 0);
}
