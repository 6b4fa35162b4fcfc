import { money } from '../../input/text.js';
import { rentsByNumberHeld, type SquareWords, type Voice, type Words } from '../choices/words.js';
import type { BoardEvent } from './events.js';
import { narrate } from './narration.js';
import { rentOn, STATION_RENTS, UTILITY_MULTIPLES } from './rules.js';
import { BOARD_SQUARES, PRICES } from './squares.js';
import type { BoardState, Choice, Pending } from './state.js';
import { chronicleOf, flowsOf } from './telling.js';

export const WORDS: Words<BoardState, BoardEvent, Pending, Choice> = {
  introduction: [
    'The game ends when every deed is sold or anyone runs out of cash.',
    'The most in cash and deeds wins. There are no cards, houses or mortgages.',
  ],
  event: narrate,
  follows: (event) => !('dice' in event),
  question: questionText,
  flows: flowsOf,
  square: squareWords,
  stakes: ({ question, square }) => ({ squares: question === 'jail' ? [] : [square], notes: [] }),
  chronicle: (_, voice) => chronicleOf(voice),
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

function squareWords(square: number, state: BoardState): SquareWords {
  const place = BOARD_SQUARES[square];
  const short = place.name.replace(/ (Avenue|Station)$|^The /, '').replace('Company', 'Co.');
  if (!('price' in place)) return { short, rent: null, card: [] };
  const owner = state.owners[square];
  const rents =
    place.kind === 'street'
      ? `Rent ${money(place.rent)}.`
      : rentsByNumberHeld(place.kind === 'station' ? STATION_RENTS : UTILITY_MULTIPLES, place.kind === 'utility');
  const rent = owner === null ? null : rentText(state, square, owner);
  return { short, rent, card: [`Price ${money(place.price)}.`, rents] };
}

/** The rent on `square` if `owner` held it. A utility's is a multiple of the roll. */
export function rentText({ owners }: BoardState, square: number, owner: number): string {
  const held = owners.map((other, deed) => (deed === square ? owner : other));
  const rent = rentOn(square, owner, held, 1);
  return BOARD_SQUARES[square].kind === 'utility' ? `${rent}x` : money(rent);
}
