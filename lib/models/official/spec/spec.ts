import type { Seed } from '../../../dice/seed.js';
import type { Input, Loose } from '../../model.js';
import type { OfficialAction } from '../actions.js';
import type { OfficialBotName } from '../bots/bots.js';
import type { OfficialView } from '../pending.js';
import type { OfficialRules, Position } from '../rules.js';

export type OfficialSeat = OfficialBotName | 'human';

/**
 * Your own way to play. It gets what a player at the table can see, whose `pending` holds the question. It returns a
 * legal action, or the name of a bot to answer this one question for it.
 *
 * @example const noUtilities: OfficialStrategy = ({ pending }) =>
 *   pending.question === 'buy' && [12, 28].includes(pending.square) ? { type: 'decline' } : 'trader';
 */
export type OfficialStrategy = (
  view: OfficialView,
  choices: OfficialAction[],
) => OfficialAction | Exclude<OfficialBotName, 'random'>;

/** An official game with every default filled in. */
export interface OfficialSpec<Seat = OfficialSeat> extends OfficialRules {
  game: 'official';
  /** One for all seats, or one for each. */
  strategies: Seat | Seat[];
  seed: Seed;
  /** The answers of the human seats so far, in the order asked. */
  choices?: OfficialAction[];
}

type Structured = 'start' | 'rolls' | 'decks';

export interface OfficialInput extends Input<Omit<OfficialRules, Structured>> {
  strategies?: Loose<OfficialSeat> | OfficialStrategy | readonly (Loose<OfficialSeat> | OfficialStrategy)[];
  start?: Position;
  rolls?: readonly (readonly number[])[];
  decks?: { chance?: readonly number[]; communityChest?: readonly number[] };
  choices?: readonly OfficialAction[];
}
