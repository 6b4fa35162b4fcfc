import { money } from '../../input/text.js';
import type { Voice, Words } from '../choices/words.js';
import type { BoardEvent } from './events.js';
import { narrate } from './narration.js';
import { rentOn } from './rules.js';
import { BOARD_SQUARES, PRICES } from './squares.js';
import type { BoardState, Choice, Pending } from './state.js';

export const WORDS: Words<BoardState, BoardEvent, Pending, Choice> = {
  introduction: [
    'The game ends when every deed is sold or anyone runs out of cash.',
    'The most in cash and deeds wins. There are no cards, houses or mortgages.',
  ],
  event: narrate,
  follows: (event) => !('dice' in event),
  question: questionText,
  ending({ endedBy, players }, { name }) {
    const bankrupt = players.findIndex(({ cash }) => cash === 0);
    const limit = endedBy === 'all-sold' ? 'every deed is sold' : 'that was the last round';
    return {
      cause: bankrupt < 0 ? limit : `${name(bankrupt)} ran out of cash`,
      feat: 'with the most in cash and deeds',
    };
  },
};

function questionText({ seat, question, square, price }: Pending, voice: Voice, state: BoardState): string {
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
      return `sell to ${voice.name(state.auction?.highBidder ?? seat)} for ${money(price)}?`;
  }
}

/** The rent on `square` if `owner` held it. A utility's is a multiple of the roll. */
export function rentText({ owners }: BoardState, square: number, owner: number): string {
  const held = owners.map((other, deed) => (deed === square ? owner : other));
  const rent = rentOn(square, owner, held, 1);
  return BOARD_SQUARES[square].kind === 'utility' ? `${rent}x` : money(rent);
}
