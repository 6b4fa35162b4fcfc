import { deedsOf, TINTS } from '../../../charts/games/owners.js';
import { money } from '../../../input/text.js';
import type { OwnedDeed } from '../../../models/official/rules.js';
import { buildingsText } from '../../../models/official/telling/deed-words.js';
import { element } from '../../forms/dom.js';
import type { Table } from './table.js';

/** A square of either board, with its owner if it has one. */
export interface Place {
  name: string;
  kind: string;
  group?: string;
  price?: number;
  tax?: number;
  held?: OwnedDeed;
}

export function placeOn({ model, game }: Table, square: number): Place {
  return { ...(model.squares?.[square] as Place), held: deedsOf(game).find((deed) => deed.square === square) };
}

/** A square's name, with its colour and anything built or owed on it. */
export function deedName({ name, group, held }: Place): string {
  const notes = [
    group?.replace('-', ' '),
    held?.buildings && buildingsText(held.buildings),
    held?.mortgaged && 'mortgaged',
  ];
  return notes.some(Boolean) ? `${name} (${notes.filter(Boolean).join(', ')})` : name;
}

/** The attribute by which the style gives an element its deed's colour. */
export function colourOf({ group, kind }: Place): Record<string, string> {
  return { 'data-group': group ?? kind };
}

/** Beside a name that says the colour in words. */
export function swatch(place: Place): HTMLElement {
  return element('span', { class: place.held?.mortgaged ? 'swatch mortgaged' : 'swatch', ...colourOf(place) });
}

/** The same colour as in the chart of who owns what. */
export function tintOf(seat: number): string {
  return `--tint: ${TINTS[seat % TINTS.length]}`;
}

/** The style draws the number, so that it is not read out as part of the name beside it. */
export function token(seat: number): HTMLElement {
  return element('span', { class: 'token', style: tintOf(seat), 'data-seat': String(seat), 'aria-hidden': 'true' });
}

/** Deeds with their colours, prices and rents. */
export function deedCards(table: Table, squares: number[]): HTMLElement[] {
  return squares.map((square) => {
    const place = placeOn(table, square);
    const lines = table.story.squares[square].card.map((line) => element('p', {}, line));
    return element('div', { class: 'deed', ...colourOf(place) }, element('b', {}, deedName(place)), ...lines);
  });
}

export function signedMoney(amount: number): string {
  return `${amount < 0 ? '−' : amount > 0 ? '+' : ''}${money(Math.abs(amount))}`;
}
