import type { AnyResult } from '../../../game/result.js';
import type { CheckedSpec } from '../../../game/schema.js';
import type { Story } from '../table/story.js';
import type { Band } from './band.js';
import type { Frame } from './film.js';

export interface Played {
  game: AnyResult;
  frames: Frame[];
  /** In a game with choices. */
  story?: Story;
}

/** What the page may ask of its worker, and what it gets. */
export interface Jobs {
  play: { asks: { spec: CheckedSpec; names: string[] }; gets: Played };
  band: { asks: { spec: CheckedSpec; last: number }; gets: Band };
}

export type Job = { [Type in keyof Jobs]: { type: Type } & Jobs[Type]['asks'] }[keyof Jobs];

export interface Problem {
  detail: string;
  field?: string;
}

export type Reply = { round: number } | { result: Played | Band } | { problem: Problem };
