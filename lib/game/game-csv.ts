import { byteOrderMarkFor, toCsv } from '../files/csv.js';
import { type FlatRow, flatten } from '../files/flat-row.js';
import { type AnyResult, traitsOfSeat } from './result.js';

const PIECE_LENGTH = 2 ** 16;

/** One row a player, or with a history one for each round and player. Each row has the whole spec, and stands alone. */
export function* gameCsv(result: AnyResult): Generator<string> {
  const { formatVersion, spec, rounds, endedBy, history } = result;
  const game = { formatVersion, ...flatten(spec), rounds, endedBy };
  // What every row starts with is quoted once: a long game has millions of rows.
  const start = toCsv([game], undefined, false).slice(0, -1);
  const traits = result.players.map(({ id }) => flatten({ traits: traitsOfSeat(result, id) }));
  const own = history ? [{ round: 0, id: 0, wealth: 0, ...traits[0] }] : playerRows(result, traits);
  const columns = [...Object.keys(game), ...Object.keys(own[0])];
  let piece = byteOrderMarkFor(start) + toCsv([], columns);
  for (const end of history ? historyLines(history, traits) : own.map((row) => toCsv([row], undefined, false))) {
    piece += `${start},${end}`;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
  }
  yield piece;
}

function* historyLines(history: number[][], traits: FlatRow[]): Generator<string> {
  const ends = traits.map((row) => ['', ...Object.values(row)].join());
  for (const [round, wealths] of history.entries()) {
    for (let id = 0; id < wealths.length; id++) yield `${round},${id},${wealths[id]}${ends[id]}\n`;
  }
}

function playerRows({ players, winners, measures }: AnyResult, traits: FlatRow[]): FlatRow[] {
  const won = new Set(winners);
  return players.map(({ properties, ...player }) => ({
    gini: measures.gini,
    maxOverMean: measures.maxOverMean,
    ...flatten(player),
    squaresOwned: JSON.stringify(properties),
    winner: won.has(player.id),
    ...traits[player.id],
  }));
}
