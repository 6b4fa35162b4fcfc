import { readText, TextReader } from '../input/read-text.js';
import { readValues } from '../input/read-values.js';
import { MAX_ROUNDS_WATCHED } from '../sweep/collectors/rounds.js';
import { EXPERIMENT_FIELDS } from '../sweep/planning/plan.js';

export interface QuestionFlags {
  games?: string;
  seed?: string;
  measures?: string;
  atRounds?: string;
  bySeat?: boolean;
  lorenz?: boolean;
}

/** What a sweep or a comparison asks of each cell, not yet checked. */
export function questionsFrom({ games, seed, measures, atRounds, bySeat, lorenz }: QuestionFlags): object {
  const rounds = new TextReader('atRounds', { schema: EXPERIMENT_FIELDS.atRounds });
  return {
    games: readText('games', EXPERIMENT_FIELDS.games, games),
    seed,
    measures: measures?.split(',').map((name) => name.trim()),
    atRounds: atRounds && readValues(rounds, atRounds, MAX_ROUNDS_WATCHED).flat(),
    bySeat,
    lorenz,
  };
}
