import { money } from '../../input/text.js';

/** How the terminal or a page names a seat, and marks what matters most. */
export interface Voice {
  name(seat: number): string;
  stress(text: string): string;
}

/** A game's words, for the terminal and the page alike. */
export interface Words<State, Event, Question, Answer> {
  /** The rules in a line or two, for someone about to play. */
  introduction?: string[];
  /** A whole sentence. */
  event(event: Event, voice: Voice): string;
  /** Whether it follows from the event before, as a rent does from a throw. */
  follows?(event: Event): boolean;
  /** To the seat that is asked. */
  question(pending: Question, voice: Voice, state: State): string;
  /** For a button or a menu. An answer that is a name can stand for itself. */
  answer?(answer: Answer, voice: Voice): string;
  /** As in "Game over: CAUSE" and "Ann wins, FEAT". */
  ending?(state: State, voice: Voice): { cause: string; feat: string };
  /** Whose cash the event changes, and by how much. Together, a game's flows account for every dollar. */
  flows?(event: Event): Flow[];
  /** In a game with a board. */
  square?(square: number, state: State): SquareWords;
  /** The deeds that a question is about, and what else the seat should know before it answers. */
  stakes?(pending: Question, voice: Voice, state: State): { squares: number[]; notes: string[] };
  /** The answer to an offer that the asked seat has just made. `latest` are the last events, and `seats` who plays. */
  reply?(latest: Event[], voice: Voice, state: State, seats: string[]): Reply<Answer> | null;
  /** Follows a game from its opening, to say why it went so. */
  chronicle?(opening: State, voice: Voice): Chronicle<Event>;
}

/** What cash comes from or goes to, in the order of an account. */
export const FLOW_KINDS = {
  salary: 'Salary at Go',
  rentIn: 'Rent collected',
  rentOut: 'Rent paid',
  deeds: 'Deeds',
  buildings: 'Buildings',
  trades: 'Trades',
  mortgages: 'Mortgages and interest',
  cards: 'Cards',
  taxes: 'Taxes and jail fees',
  pot: 'Free Parking pot',
  shared: 'Shared taxes and basic income',
  bankruptcy: 'Handed over in a bankruptcy',
};

export type Flow = [seat: number, amount: number, kind: keyof typeof FLOW_KINDS];

export interface SquareWords {
  /** A name that fits on a board. */
  short: string;
  /** The rent that it would cost now, if it has an owner. */
  rent: string | null;
  /** What is printed on its deed, if it has one. */
  card: string[];
}

export interface Reply<Answer> {
  text: string;
  /** The offer, if it was refused. */
  refused?: Answer;
  /** A legal offer that would be accepted. */
  agreeable?: Answer;
}

/** Something that decided a game. */
export interface Moment {
  round: number;
  text: string;
  /** What came of it. */
  sequel?: string;
  /** The seat that it ruined. */
  ruined?: number;
}

/** Its memory does not grow with the game. */
export interface Chronicle<Event> {
  hear(event: Event): void;
  /** `note` says what is missing from the moments. */
  tell(): { moments: Moment[]; note?: string };
}

export function rollText([first, second]: number[]): string {
  if (second === undefined) return `a ${first}`;
  return first === second ? `a double ${first}` : `${first}+${second}`;
}

/** For the deed of a station or a utility. */
export function rentsByNumberHeld(rents: number[], isPerPip: boolean): string {
  const texts = rents.map((rent) => (isPerPip ? `${rent} times the roll` : money(rent)));
  return `Rent by how many the owner holds: ${texts.join(', ')}.`;
}
