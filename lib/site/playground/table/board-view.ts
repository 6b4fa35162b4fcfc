import { inTwoColumns, onBoard, SQUARES } from '../../../charts/drawing/board-grid.js';
import { money } from '../../../input/text.js';
import { HOTEL } from '../../../models/official/rules.js';
import { element } from '../../forms/dom.js';
import { colourOf, deedName, type Place, placeOn, tintOf, token } from './pieces.js';
import type { Table } from './table.js';

const RING = onBoard([...new Array(SQUARES).keys()], -1);
const COLUMNS = inTwoColumns(RING);

export function legendView({ story }: Table): HTMLElement {
  const when = story.ending ? 'The board is as the game left it. Circles' : 'On the board, circles';
  return element('p', { class: 'hint' }, `${when} are the players, and "P1 $26" is a deed's owner and its rent.`);
}

/** A square's place in a grid whose rows count from the bottom, as CSS writes it. */
function areaIn(grid: number[][], square: number): string {
  const row = grid.findIndex((squares) => squares.includes(square));
  return `${grid.length - row} / ${grid[row].indexOf(square) + 1}`;
}

/** The squares in order of play. The style lays them out as a ring or, on a narrow screen, in two columns. */
export function boardView(table: Table): HTMLElement {
  const squares = table.story.squares.map((_, square) => squareView(table, square));
  return element('ol', { class: 'board', 'aria-label': 'Board' }, ...squares);
}

function squareView(table: Table, square: number): HTMLElement {
  const { model, game, story, names } = table;
  const place = placeOn(table, square);
  const { short, rent, card } = story.squares[square];
  const { held } = place;
  const visitors = game.players.filter(
    ({ position, bankruptIn }) => position === square && (bankruptIn === null || !model.declared.isOut),
  );
  const amount = held ? (held.mortgaged ? 'mortgaged' : String(rent)) : amountOn(table, place);
  const said = [
    deedName(place),
    held ? `owned by ${names[held.owner]}${held.mortgaged ? '' : `, rent ${rent}`}` : amount,
    ...visitors.map(({ id, inJail }) => `${names[id]} is ${inJail ? 'in jail' : 'here'}`),
  ].filter(Boolean);

  const tokens = visitors.map(({ id, inJail }) => {
    const made = token(id);
    made.classList.toggle('jailed', inJail === true);
    return made;
  });
  const owner = held && { style: tintOf(held.owner), 'data-owner': String(held.owner) };
  const face = element(
    'div',
    { class: 'face', 'aria-hidden': 'true' },
    place.price ? element('span', { class: 'band', ...colourOf(place) }, ...buildingsView(held?.buildings ?? 0)) : '',
    element('span', { class: 'name' }, short),
    element('span', { class: 'tokens' }, ...tokens),
    element('span', { class: 'amount', ...owner }, amount),
  );
  const view = element(
    'li',
    { style: `--in-ring: ${areaIn(RING, square)}; --in-columns: ${areaIn(COLUMNS, square)}` },
    element('span', { class: 'unseen' }, said.join(', ')),
    face,
  );
  view.title = [said.join(', '), ...card].join('\n');
  view.classList.toggle('mortgaged', held?.mortgaged === true);
  view.classList.toggle('at-stake', story.question?.squares.includes(square) === true);
  return view;
}

/** For a square with no owner. */
function amountOn({ game }: Table, { kind, price, tax }: Place): string {
  const { pot = 0, spec } = game as { pot?: number; spec: object };
  const hasPot = pot > 0 || ('freeParkingPot' in spec && spec.freeParkingPot);
  if (kind === 'free-parking' && hasPot) return `pot ${money(pot)}`;
  return price ? `price ${money(price)}` : tax ? `pay ${money(tax)}` : '';
}

function buildingsView(buildings: number): HTMLElement[] {
  if (buildings === HOTEL) return [element('span', { class: 'hotel' }, 'H')];
  return Array.from({ length: buildings }, () => element('span', { class: 'house' }));
}
