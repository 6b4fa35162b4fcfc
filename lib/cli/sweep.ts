import { Command } from 'commander';
import { MAX_CELLS, planSweep } from '../sweep/planning/plan.js';
import { runExperiment } from './experiment.js';
import { addExperimentFlags, type ExperimentFlags, questionsFrom } from './experiment-flags.js';
import { RuleFlags } from './rule-flags.js';

const EXAMPLES = `
Each rule takes a list or a range, and every combination is played. A list by seat takes slashes:
  monopoly sweep --players 2,4,8 --games 10000 --seed demo --out results.csv
  monopoly sweep --land-tax 0..1:0.25 --on-bankruptcy stop,continue --max-rounds 200
  monopoly sweep --game board --strategies buyer/cautious,cautious/buyer --by-seat`;

export async function command(args: string[]): Promise<Command> {
  const rules = await RuleFlags.for(args);
  const made = new Command('sweep')
    .description('play many games over a grid of rules, with error bars')
    .addHelpText('after', EXAMPLES)
    .action(async (flags: ExperimentFlags) => {
      const plan = planSweep({ vary: await rules.many(MAX_CELLS), ...(await questionsFrom(flags, rules)) });
      await runExperiment(plan, flags, async (result, measure) =>
        (await import('../charts/sweeps/measure.js')).measureChart(result, measure),
      );
    });
  rules.addTo(made, ['seed', 'choices']);
  addExperimentFlags(made, rules, 'the Gini, or the first of --measures or --statistics,');
  return made;
}
