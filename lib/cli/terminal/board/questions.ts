import { money } from '../../../input/text.js';
import { BOARD_SQUARES, PRICES } from '../../../models/board/squares.js';
import type { BoardState, Choice, Pending } from '../../../models/board/state.js';
import type { Dialogue } from '../dialogue.js';
import { bold, nameOf, OTHER_KEYS, yesOrNo } from '../text.js';
import { boardScreen, rentText } from './screens.js';

/** Asks until the answer is legal. Null if the player leaves. */
export async function askForChoice(
  dialogue: Dialogue,
  state: BoardState,
  pending: Pending,
  names: string[],
): Promise<Choice | null> {
  const { seat, choices } = pending;
  const canWait = choices.includes('wait');
  const keys = bold(canWait ? '[y/n/wait]' : '[y/n]');
  const prompt = `> ${nameOf(names, seat)} (${money(state.players[seat].cash)}): ${questionText(state, pending, names)} ${keys}`;
  const hint = canWait
    ? 'y to sell, wait for a higher bid, or n to withdraw'
    : `y to ${choices[0]} or n to ${choices[1]}`;

  for (let line = await dialogue.ask(prompt); line !== null; line = await dialogue.ask(prompt)) {
    const word = line.toLowerCase();
    const choice = choiceMeant(word, choices);
    if (choice) return choice;
    if (/^b(oard)?$/.test(word)) dialogue.say(...boardScreen(state, names));
    else dialogue.say(`Type ${hint}.`, `Or: ${OTHER_KEYS}.`);
    await dialogue.breathe();
  }
  return null;
}

/** Every question lists the choice that means yes first, and the one that means no last. */
function choiceMeant(word: string, choices: readonly Choice[]): Choice | undefined {
  const said = yesOrNo(word);
  if (said !== undefined) return choices.at(said ? 0 : -1);
  return choices.find((choice) => choice === word);
}

function questionText(state: BoardState, { seat, question, square, price }: Pending, names: string[]): string {
  const { name, kind } = BOARD_SQUARES[square];
  const rent = (): string => `rent ${rentText(state, square, seat)}${kind === 'utility' ? ' the roll' : ''}`;
  switch (question) {
    case 'buy':
      return `buy ${name} for ${money(price)} (${rent()})${state.unsold === 1 ? ', and end the game' : ''}?`;
    case 'jail':
      return `pay ${money(price)} to get out now?`;
    case 'auction':
      return `auction your ${name}, from ${money(price)}?`;
    case 'bid':
      return `bid ${money(price)} for ${name} (list ${money(PRICES[square])}, ${rent()})?`;
    case 'offer':
      return `sell to ${nameOf(names, state.auction?.highBidder ?? seat)} for ${money(price)}?`;
  }
}
