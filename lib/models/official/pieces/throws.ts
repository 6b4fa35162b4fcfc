import { Dice, facesOf, type Roll, rollOf } from '../../../dice/dice.js';
import type { Luck } from '../../../dice/seed.js';
import type { Sfc32 } from '../../../dice/sfc32.js';
import { InputError } from '../../../input/input-error.js';
import { DECK_SIZE } from './cards.js';

/**
 * The luck of one game. Each seat has its own dice and the cards have theirs, so that what happens to one player
 * changes nobody's later throws, and two sets of rules on one seed stay paired.
 */
export class Throws {
  private readonly cards: Sfc32;
  private readonly cardDice: Dice;
  private readonly seatDice: Dice[] = [];
  private scripted = 0;

  constructor(
    luck: Luck,
    seats: number,
    private readonly script: readonly (readonly number[])[],
  ) {
    this.cards = luck.startStream(0);
    this.cardDice = new Dice(this.cards);
    for (let seat = 0; seat < seats; seat++) this.seatDice.push(new Dice(luck.startStream(seat + 1)));
  }

  shuffledDeck(): number[] {
    const deck = [0];
    for (let card = 1; card < DECK_SIZE; card++) {
      const place = this.cards.below(card + 1);
      deck.push(place === card ? card : deck[place]);
      deck[place] = card;
    }
    return deck;
  }

  toMove(seat: number, count: number): Roll {
    return this.next(this.seatDice[seat], seat, count);
  }

  /** For the utility card. It is thrown only if rent is due, so it must not use up the seat's own dice. */
  forRent(seat: number, count: number): Roll {
    return this.next(this.cardDice, seat, count);
  }

  private next(dice: Dice, seat: number, count: number): Roll {
    if (this.scripted < this.script.length) return this.nextScripted(seat, count);
    const roll = dice.roll();
    return count === 2 ? roll : oneDie(facesOf(roll)[0]);
  }

  private nextScripted(seat: number, count: number): Roll {
    const faces = this.script[this.scripted];
    if (faces.length !== count) {
      const thrown = count === 1 ? 'one die' : 'two dice';
      throw new InputError('rolls', `rolls[${this.scripted}] is [${faces}], but seat ${seat} throws ${thrown} then.`);
    }
    this.scripted++;
    return count === 2 ? rollOf(faces[0], faces[1]) : oneDie(faces[0]);
  }
}

/** Beside a blank die, so that it is never a double. */
function oneDie(face: number): Roll {
  return rollOf(0, face);
}

export function facesThrown(roll: Roll): number[] {
  return facesOf(roll).filter((face) => face > 0);
}
