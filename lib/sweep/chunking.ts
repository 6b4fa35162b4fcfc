import { Streams } from '../dice/seed.js';
import type { Chunk, Pausable } from './chunk.js';
import type { Plan } from './plan.js';
import { type Rules, simulationOf } from './rules.js';
import { lorenzShares, watchedRounds } from './wanted.js';

// Work is counted in turns of the ring game, never in seconds, so that every machine cuts the same chunks.
const CHUNK_WORK = 2 ** 23;
const MAX_CHUNK_GAMES = 2 ** 16;
const TRIAL_GAMES = 64;
const TRIAL_TURNS = 2 ** 17;
const BOARD_TURN_WORK = 6;

/** For each cell, the work in one game, judged from a trial of its first few. */
export function* estimateWork({ cells, seed, games, wanted }: Plan): Pausable<number[]> {
  const streams = new Streams(String(seed));
  const work: number[] = [];
  for (const { rules, baseline } of cells) {
    const sorts = wanted.measures.length > 2 || wanted.lorenz;
    const reading = 30 + lorenzShares(wanted, rules).length * 3 + rules.players * (sorts ? 20 : 2);
    const readings = 1 + watchedRounds(wanted, rules).length / 2;
    const playing = (baseline ? [rules, baseline] : [rules]).map((played) => playingWork(played, streams, games));
    work.push(playing.reduce((sum, part) => sum + part, reading * readings));
    yield;
  }
  return work;
}

function playingWork(rules: Rules, streams: Streams, games: number): number {
  const game = simulationOf(rules);
  const setUp = rules.game === 'ring' ? rules.properties / 16 : 0;
  let work = 0;
  let played = 0;
  while (played < Math.min(games, TRIAL_GAMES) && work < TRIAL_TURNS) {
    game.start(streams.luck(played++));
    game.playThrough(Math.max(8, Math.ceil(TRIAL_TURNS / rules.players)));
    // A game that outlasts the trial is assumed to reach the limit.
    work += setUp + (game.endedBy === null ? rules.maxRounds : game.round) * rules.players;
  }
  return (work / played) * (rules.game === 'board' ? BOARD_TURN_WORK : 1);
}

export function chunkSizeFor(workPerGame: number): number {
  return Math.min(MAX_CHUNK_GAMES, Math.ceil(CHUNK_WORK / workPerGame));
}

/** The chunks from game `firstGame` of cell `firstCell` on, made as they are needed. */
export function* chunksOf(
  plan: Plan,
  sizes: number[],
  firstCell: number,
  firstGame: number,
  keepRows: boolean,
): Generator<Chunk> {
  const { seed, wanted } = plan;
  for (let cell = firstCell; cell < plan.cells.length; cell++) {
    for (let game = cell === firstCell ? firstGame : 0; game < plan.games; game += sizes[cell]) {
      yield {
        ...plan.cells[cell],
        seed,
        wanted,
        firstGame: game,
        games: Math.min(sizes[cell], plan.games - game),
        keepRows,
      };
    }
  }
}
