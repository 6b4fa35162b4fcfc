import type { AnyResult } from '../../../game/result.js';
import { counted } from '../../../input/text.js';
import type { PlayerResult } from '../../../models/match.js';
import type { Model } from '../../../models/model.js';
import { HOTEL, type OwnedDeed } from '../../../models/official/rules.js';
import { element } from '../../forms/dom.js';
import { dollars } from '../outcome.js';

/** Where each player stands on a board with named squares, and what they own. */
export function holdingsView(model: Model, game: AnyResult): HTMLElement {
  const item = ({
    id,
    balance,
    position,
    inJail,
    bankruptIn,
    properties,
    jailCards = [],
  }: PlayerResult): HTMLElement => {
    const owned = properties.map((square) => deedName(model, game, square));
    if (jailCards.length > 0) owned.push(counted(jailCards.length, 'jail card'));
    const place = inJail ? 'in jail' : `on ${model.squares?.[position].name}`;
    return element(
      'li',
      {},
      element('b', {}, `Player ${id}`),
      bankruptIn === null ? ` has ${dollars(balance)}, and is ${place}.` : ' is bankrupt.',
      element('p', { class: 'hint' }, owned.join(', ') || 'No deeds'),
    );
  };
  return element('ul', { class: 'holdings', 'aria-label': 'Players' }, ...game.players.map(item));
}

/** A square's name, with its colour and anything built or owed on it. */
export function deedName({ squares = [] }: Model, game: AnyResult, square: number): string {
  const { name, group } = squares[square] as { name: string; group?: string };
  const { deeds = [] } = game as { deeds?: OwnedDeed[] };
  const { buildings = 0, mortgaged } = deeds.find((deed) => deed.square === square) ?? {};
  const built = buildings === HOTEL ? 'hotel' : buildings > 0 && counted(buildings, 'house');
  const notes = [group?.replace('-', ' '), built, mortgaged && 'mortgaged'].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}
