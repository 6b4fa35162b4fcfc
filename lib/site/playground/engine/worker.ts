import type { CheckedSpec } from '../../../game/schema.js';
import { InputError } from '../../../input/input-error.js';
import type { SeatedSpec } from '../../../models/choices/declaration.js';
import { hasChoices } from '../../../models/choices/model.js';
import { modelFor } from '../../../models/lookup.js';
import { storyOf } from '../table/story.js';
import { bandOf } from './band.js';
import { filmOf } from './film.js';
import type { Job, Jobs, Played, Reply } from './jobs.js';

const REPORT_MS = 400;

const reply: (message: Reply) => void = (message) => postMessage(message);

function played({ spec, names }: Jobs['play']['asks']): Played {
  let due = performance.now() + REPORT_MS;
  const film = filmOf(spec, (round) => {
    // Reading the clock costs more than a round of a small game.
    if (round % 16 !== 0 || performance.now() < due) return;
    due = performance.now() + REPORT_MS;
    reply({ round });
  });
  const model = modelFor(spec.game);
  return hasChoices(model) ? { ...film, story: storyOf(model, spec as CheckedSpec & SeatedSpec, names) } : film;
}

self.onmessage = async ({ data: job }: MessageEvent<Job>) => {
  try {
    reply({ result: job.type === 'play' ? played(job) : await bandOf(job.spec, job.last) });
  } catch (error) {
    const field = error instanceof InputError ? error.field : undefined;
    reply({ problem: { field, detail: (error as Error).message } });
  }
};
