import type { AnyResult } from '../../game/result.js';
import { InputError } from '../../input/input-error.js';
import { counted } from '../../input/text.js';
import { oneOf } from '../../input/validate.js';
import { gameWords } from '../../models/lookup.js';
import { HOTEL, type OwnedDeed } from '../../models/official/rules.js';
import type { ChartOptions } from '../drawing/options.js';
import { TILE_LOOK } from '../drawing/scales.js';
import type { Figure } from '../figure.js';
import { describeGame } from '../reading/game.js';
import { formatNumber, sentences } from '../wording/format.js';
import { boardFigure } from './board-figure.js';

const UNOWNED = '#f0f0f0';
/** The palette's colours in its order, pale enough for black text. A tile also names its owner. */
export const TINTS = ['#80b9d9', '#eaae80', '#80cfb9', '#e6bcd3', '#f3cf80', '#c4e5f8', '#b4b4b4', '#f7f1a0'];

/** `games` are those that have a board. */
export function ownersChart(game: AnyResult, settings: ChartOptions, games: string[]): Figure {
  const { squares } = gameWords(game.spec.game);
  if (!squares) {
    const fix = `It takes a game of ${oneOf(games)}. For this one, try balanceChart`;
    throw new InputError(
      'game',
      `boardChart needs a board of named squares, which the ${game.spec.game} game lacks. ${fix}.`,
    );
  }
  const deeds = deedsOf(game);
  const tiles = squares.map(({ name }, square) => {
    const deed = deeds.find((deed) => deed.square === square);
    if (!deed) return { name, shade: 0, lines: [] };
    const { owner, buildings, mortgaged } = deed;
    const built = buildings > 0 && (buildings === HOTEL ? 'hotel' : counted(buildings, 'house'));
    const lines = [`Player ${owner}`, built, mortgaged && 'mortgaged'].filter((line) => line !== false);
    return { name, shade: 1 + (owner % TINTS.length), lines, isStressed: buildings > 0 };
  });
  const colors = [UNOWNED, ...TINTS];
  const colorscale = colors.map((color, index) => [index / TINTS.length, color]);
  const legend = game.players.map(({ id, wealth, bankruptIn }) => ({
    type: 'scatter',
    mode: 'markers',
    x: [null],
    y: [null],
    marker: { symbol: 'square', size: 12, color: TINTS[id % TINTS.length] },
    name: `Player ${id}: ${bankruptIn !== null && wealth <= 0 ? 'bankrupt' : `&#36;${formatNumber(wealth)}`}`,
    showlegend: true,
  }));
  const figure = boardFigure(
    tiles,
    { ...TILE_LOOK, colorscale, zmin: 0, zmax: TINTS.length, showscale: false },
    {
      title: 'Who owns what',
      ...settings,
      notes: [describeGame(game), 'Amounts are total wealth'],
      summary: sentences(game.players.map(({ id }) => `Player ${id} has ${describeEstate(deeds, id)}`)),
    },
    legend,
  );
  Object.assign(figure.layout.legend as object, { itemclick: false, itemdoubleclick: false });
  return figure;
}

/** Only a game with buildings lists its deeds. */
export function deedsOf(game: AnyResult): OwnedDeed[] {
  if ('deeds' in game) return game.deeds as OwnedDeed[];
  return game.players.flatMap(({ id, properties }) =>
    properties.map((square) => ({ square, owner: id, buildings: 0, mortgaged: false })),
  );
}

export function estateOf(
  deeds: OwnedDeed[],
  player: number,
): Record<'deeds' | 'houses' | 'hotels' | 'mortgaged', number> {
  const own = deeds.filter(({ owner }) => owner === player);
  return {
    deeds: own.length,
    houses: own.reduce((sum, { buildings }) => sum + (buildings % HOTEL), 0),
    hotels: own.filter(({ buildings }) => buildings === HOTEL).length,
    mortgaged: own.filter(({ mortgaged }) => mortgaged).length,
  };
}

function describeEstate(all: OwnedDeed[], player: number): string {
  const { deeds, houses, hotels, mortgaged } = estateOf(all, player);
  const parts = [
    houses && counted(houses, 'house'),
    hotels && counted(hotels, 'hotel'),
    mortgaged && counted(mortgaged, 'mortgage'),
  ];
  return [counted(deeds, 'deed'), ...parts.filter(Boolean)].join(', ');
}
