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
}

export function rollText([first, second]: number[]): string {
  if (second === undefined) return `a ${first}`;
  return first === second ? `a double ${first}` : `${first}+${second}`;
}
