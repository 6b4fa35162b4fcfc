import type { AnyResult } from '../../../game/result.js';
import type { ChoiceModel } from '../../../models/choices/model.js';
import type { Story } from './story.js';

/** All that the parts of the view are made from. */
export interface Table {
  model: ChoiceModel;
  /** Waiting for a human, or finished. */
  game: AnyResult;
  story: Story;
  /** By seat. They are a reader's text. */
  names: string[];
  /** Plays on. It is given only legal answers. */
  choose(answer: unknown): void;
}
