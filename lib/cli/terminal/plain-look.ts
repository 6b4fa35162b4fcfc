import { money } from '../../input/text.js';
import type { ChoiceTypes } from '../../models/choices/declaration.js';
import { answerText } from '../../models/choices/model.js';
import type { Dialogue } from './dialogue.js';
import type { Table } from './table.js';
import { bold, inSeatColour, nameOf, OTHER_KEYS, voiceFor } from './text.js';

/** How a game is drawn and answered at a terminal. Its words are its model's. */
export interface Look<T extends ChoiceTypes = ChoiceTypes> {
  /** How to read the screen. */
  legend?: string;
  /** How to answer. */
  keys: string;
  screen(table: Table<T>): string[];
  /** Said before a round is played. */
  heading(table: Table<T>): string;
  /** Asks until there is an answer. Each choice is played before the next is read. Null if the player leaves. */
  ask(dialogue: Dialogue, table: Table<T>, pending: T['pending']): Promise<Iterable<T['answer']> | null>;
}

/** What can be typed at a question that lists all its answers. */
export interface Menu {
  /** Stands in the prompt. */
  keys: string;
  /** Finishes "Type ...". */
  hint: string;
  /** The place among the choices that a word in lower case picks, or -1. */
  placeOf(word: string): number;
}

/** For any game with choices. */
export const PLAIN_LOOK: Look = {
  keys: `Type an answer or its number. At any question, ${OTHER_KEYS}.`,
  screen: ({ players, names }) =>
    players.map(({ id, wealth }) => `${inSeatColour(id, `P${id + 1} ${names[id]}`)}: ${money(wealth)}`),
  heading: roundHeading,
  ask(dialogue, table, pending) {
    const texts = pending.choices.map((choice) => answerText(table.model, choice, voiceFor(table.names)));
    return askFromMenu(dialogue, table, pending, numberedMenu(texts), PLAIN_LOOK.screen);
  },
};

export function roundHeading(table: Table): string {
  const stillIn = table.players.filter(({ id }) => !table.isOut(id));
  const cash = stillIn.map(({ id, balance }) => `${nameOf(table.names, id)} ${money(balance)}`);
  return `${bold(`Round ${table.state.round + 1}`)} | ${cash.join(', ')}`;
}

function numberedMenu(texts: string[]): Menu {
  const keys = texts.map((text, place) => `${place + 1} ${text}`).join(', ');
  const placeOf = (word: string): number =>
    texts.findIndex((text, place) => [`${place + 1}`, text.toLowerCase()].includes(word));
  return { keys, hint: `one of these, by its number or its words: ${keys}`, placeOf };
}

export function promptFor({ names, players }: Table, seat: number, question: string, keys: string): string {
  return `> ${nameOf(names, seat)} (${money(players[seat].balance)}): ${question && `${question} `}${bold(keys)}`;
}

export async function askFromMenu<T extends ChoiceTypes>(
  dialogue: Dialogue,
  table: Table<T>,
  pending: T['pending'],
  { keys, hint, placeOf }: Menu,
  screen: Look<T>['screen'],
): Promise<T['answer'][] | null> {
  const question = table.model.declared.words.question(pending, voiceFor(table.names), table.state);
  const prompt = promptFor(table, pending.seat, question, `[${keys}]`);
  for (let line = await dialogue.ask(prompt); line !== null; line = await dialogue.ask(prompt)) {
    const word = line.toLowerCase();
    if (placeOf(word) >= 0) return [pending.choices[placeOf(word)]];
    if (/^b(oard)?$/.test(word)) dialogue.say(...screen(table));
    else dialogue.say(`Type ${hint}.`, `Or: ${OTHER_KEYS}.`);
    await dialogue.breathe();
  }
  return null;
}
