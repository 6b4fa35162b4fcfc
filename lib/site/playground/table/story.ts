import type { SeatedSpec } from '../../../models/choices/declaration.js';
import type { ChoiceModel } from '../../../models/choices/model.js';
export type Story = object;
export function storyOf(_model: ChoiceModel, _spec: SeatedSpec, _names: string[]): Story {
  return {};
}
