import { playWithin } from '../../../game/play.js';
import type { AnyResult } from '../../../game/result.js';
import type { CheckedSpec } from '../../../game/schema.js';
import { gini } from '../../../inequality/gini.js';
import { modelFor } from '../../../models/lookup.js';

/** A game after one of its rounds. Round 0 is the start. */
export interface Frame {
  round: number;
  wealth: Float64Array;
  /** In enough of the frames to draw its line. */
  gini?: number | null;
  /** The least and the most that anyone has had in the frames so far, zero included, so that an axis only grows. */
  reach: [number, number];
}

const POINTS_ON_LINE = 120;
const NO_LIMITS = { rolls: Number.POSITIVE_INFINITY, historyValues: 0, events: 0 };

/** Up to this round, every round is kept. A crowd's rounds take more memory. */
export function lastInFull(players: number): number {
  return players > 1000 ? 64 : 256;
}

/** Plays a game, and keeps its first rounds and its last. Between them, the gaps double each time that the round has. */
export function filmOf(spec: CheckedSpec, onRound: (round: number) => void): { game: AnyResult; frames: Frame[] } {
  const kept: Pick<Frame, 'round' | 'wealth'>[] = [];
  const inFull = lastInFull(spec.players);
  let gap = 1;
  const game = playWithin(NO_LIMITS, modelFor(spec.game), spec, {}, (playing) => {
    const { round } = playing;
    onRound(round);
    if (round % gap === 0) kept.push({ round, wealth: playing.wealth().slice() });
    if (round === gap * inFull) gap *= 2;
  });
  const end = { round: game.rounds, wealth: Float64Array.from(game.players, ({ wealth }) => wealth) };

  let [least, greatest] = [0, 0];
  const frames = [...kept.filter(({ round }) => round < end.round), end].map((frame, index): Frame => {
    for (const amount of frame.wealth) {
      least = Math.min(least, amount);
      greatest = Math.max(greatest, amount);
    }
    const isOnLine = frame === end || index % Math.ceil(kept.length / POINTS_ON_LINE) === 0 || index < 10;
    return { ...frame, gini: isOnLine ? gini(frame.wealth) : undefined, reach: [least, greatest] };
  });
  return { game, frames };
}
