import type { AnyResult } from '../../../game/result.js';
import type { ChoiceModel } from '../../../models/choices/model.js';
import { element } from '../../forms/dom.js';
import { questionView } from './question-view.js';
import type { Story } from './story.js';

export { focusQuestion as focusTable } from './question-view.js';
export function tableView({
  model,
  game,
  choose,
}: {
  model: ChoiceModel;
  game: AnyResult;
  story: Story;
  names: string[];
  choose(answer: unknown): void;
}): HTMLElement {
  return game.pending ? questionView(model, game, game.pending, choose) : element('div');
}
