import type { Chunk } from '../planning/request.js';
import type { ChunkOutcome } from '../playing/chunk.js';

/** Somewhere to play the chunks of one sweep. Every runner gives the same outcome for the same chunk. */
export interface Runner {
  /** How many chunks it should be given at once. */
  readonly capacity: number;
  /** Rejects promptly once the signal that the runner was made with aborts. */
  run(chunk: Chunk): Promise<ChunkOutcome>;
  /** Called after that signal aborts, which it does at the end of every sweep. */
  close(): Promise<void>;
}
