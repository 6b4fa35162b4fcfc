import { BOARD_SQUARES } from './squares.js';
import type { Choice, Pending, Question } from './state.js';

const QUESTIONS: Record<Question, (deed: string, price: string) => string> = {
  buy: (deed, price) => `Buy ${deed} for ${price}?`,
  jail: (_, price) => `Pay ${price} to leave jail?`,
  auction: (deed, price) => `Auction ${deed}, from ${price}?`,
  bid: (deed, price) => `Bid ${price} for ${deed}?`,
  offer: (deed, price) => `Accept ${price} for ${deed}?`,
};

export function questionText({ question, square, price }: Pending): string {
  return QUESTIONS[question](BOARD_SQUARES[square].name, `$${price}`);
}

export function choiceText(choice: Choice): string {
  return choice[0].toUpperCase() + choice.slice(1);
}
