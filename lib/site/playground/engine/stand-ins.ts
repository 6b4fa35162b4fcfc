import { defaultOf } from '../../../input/validate.js';
import { modelFor } from '../../../models/lookup.js';
import type { BasicSpec } from '../../../models/model.js';

type Values = Record<string, unknown>;

export function hasHuman(spec: BasicSpec): boolean {
  return [Object(spec).strategies].flat().includes('human');
}

/** A sweep has no humans, so the game's default bot takes their seats. */
export function withoutHumans(spec: BasicSpec): { base: Values; standIn?: string } {
  const { choices: _, ...base }: Values = { ...spec };
  if (!hasHuman(spec)) return { base };
  const standIn = defaultOf(modelFor(spec.game).options.strategies.schema) as string;
  const seats = [base.strategies].flat().map((seat) => (seat === 'human' ? standIn : seat));
  return { base: { ...base, strategies: seats.length === 1 ? standIn : seats }, standIn };
}
