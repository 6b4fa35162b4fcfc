import { counted, money } from '../../../input/text.js';
import type { PlayerResult } from '../../../models/match.js';
import { element } from '../../forms/dom.js';
import { deedName, placeOn, swatch, token } from './pieces.js';
import type { Table } from './table.js';

/** Each player's token, cash and deeds. */
export function playersView(table: Table): HTMLElement {
  const items = table.game.players.map((player) => playerView(table, player));
  return element('ul', { class: 'holdings', 'aria-label': 'Players' }, ...items);
}

function playerView(table: Table, player: PlayerResult): HTMLElement {
  const { model, story, names } = table;
  const { id, balance, wealth, inJail, bankruptIn, properties, jailCards = [] } = player;
  const isOut = bankruptIn !== null && model.declared.isOut !== undefined;
  const facts = [
    `${money(balance)} cash`,
    wealth !== balance && `worth ${money(wealth)}`,
    jailCards.length > 0 && counted(jailCards.length, 'jail card'),
    inJail && 'in jail',
  ];
  const places = properties.map((square) => placeOn(table, square));
  return element(
    'li',
    isOut ? { class: 'out' } : {},
    element('p', { class: 'who' }, token(id), element('b', {}, names[id]), ` ${story.seats[id]} `),
    element(
      'p',
      {},
      isOut ? `Bankrupt${bankruptIn ? ` in round ${bankruptIn}` : ''}` : facts.filter(Boolean).join(', '),
    ),
    element('p', { class: 'swatches' }, ...places.map(swatch)),
    element('span', { class: 'unseen' }, places.map((place) => ` ${deedName(place)}`).join(',')),
  );
}
