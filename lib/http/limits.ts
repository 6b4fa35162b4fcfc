import type { Limits } from '../game/play.js';
import type { BasicRules, Model } from '../models/model.js';

/** What one request may ask of the endpoint. */
export const SERVED = {
  players: 10_000,
  properties: 100_000,
  seedLength: 1000,
  /** No game gets more rolls than this, however cheap its turns. */
  rolls: 10_000_000,
  /** In the units of a model's `cost`: about a second of CPU time. */
  work: 60_000_000,
  /** Vercel carries 4.5 MB each way. Staying below that leaves room for headers, and the refusal to us. */
  bodyBytes: 4_400_000,
};

const SHORTEST_EVENT = '{"round":1,"seat":0,"type":"jail"},';

/** The dearer a game's turns, the fewer it gets. */
function rollsFor(model: Model, rules: BasicRules): number {
  const { turn } = model.cost(rules);
  return Math.min(SERVED.rolls, Math.floor(SERVED.work / turn));
}

/** Stops a game as soon as its history or events could not fit in a response, however short their numbers. */
export function limitsFor(model: Model, rules: BasicRules): Limits {
  const { players } = rules;
  const shortestRound = '0,'.length * players + '[]'.length;
  return {
    rolls: rollsFor(model, rules),
    historyValues: Math.floor(SERVED.bodyBytes / shortestRound) * players,
    events: Math.floor(SERVED.bodyBytes / SHORTEST_EVENT.length),
  };
}

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / 1e5) / 10} MB`;
}
