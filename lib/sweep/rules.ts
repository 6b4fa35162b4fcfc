import type { Spec } from '../game/spec.js';
import { modelFor } from '../models/lookup.js';
import type { Simulation } from '../models/match.js';
import { QuickRing } from '../models/ring/quick-ring.js';

export type Rules = Spec extends infer Each ? (Each extends Spec ? Omit<Each, 'seed' | 'choices'> : never) : never;

export function simulationOf(rules: Rules): Simulation {
  return rules.game === 'ring' && QuickRing.canPlay(rules)
    ? new QuickRing(rules)
    : modelFor(rules.game).simulation(rules);
}
