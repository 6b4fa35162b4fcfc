import { Command } from 'commander';
import { InputError } from '../input/input-error.js';
import { describe } from '../input/validate.js';
import { planComparison } from '../sweep/planning/plan.js';
import { runExperiment } from './experiment.js';
import { addExperimentFlags, type ExperimentFlags, questionsFrom } from './experiment-flags.js';
import { RuleFlags, type Texts } from './rule-flags.js';

const EXAMPLE = '--variant "land tax" --land-tax 0.5';
const EXAMPLES = `
Rules before the first --variant are the baseline's. Those after a --variant are its changes. A list takes commas:
  monopoly compare --players 4 ${EXAMPLE} --variant "wealth tax" --wealth-tax 0.01
  monopoly compare --game official --by-seat --games 1000 --variant "head start" --starting-cash 2000,1500,1500,1500`;

export async function command(args: string[]): Promise<Command> {
  const rules = await RuleFlags.for(args);
  const sections = new Map<string, Texts>();
  const startVariant = (name: string): void => {
    if (sections.has(name)) throw new InputError('variant', `Two variants are named ${describe(name)}.`);
    sections.set(name, rules.startSection());
  };
  const made = new Command('compare')
    .description('play rule sets on the same dice, with their differences from a baseline')
    .option('--variant <name>', 'start a rule set of this name, which the rules that follow belong to', startVariant)
    .addHelpText('after', EXAMPLES)
    .action(async (flags: ExperimentFlags) => {
      checkSections(sections);
      const base = await rules.one(rules.base);
      const variants = await Promise.all([...sections].map(async ([name, texts]) => [name, await rules.one(texts)]));
      const plan = planComparison({
        base,
        variants: Object.fromEntries(variants),
        ...(await questionsFrom(flags, rules)),
      });
      await runExperiment(plan, flags, async (result, measure) =>
        (await import('../charts/sweeps/measure.js')).differenceChart(result, measure),
      );
    });
  rules.addTo(made, ['seed', 'choices']);
  addExperimentFlags(made, rules, 'the change in the Gini, or in the first of --measures or --statistics,');
  return made;
}

function checkSections(sections: Map<string, Texts>): void {
  if (sections.size === 0) throw new InputError('variant', `compare needs a rule set to try, as in ${EXAMPLE}.`);
  for (const [name, texts] of sections) {
    // With its name forgotten, --variant takes the next flag for one.
    if (name.trim() === '' || name.startsWith('--') || Object.keys(texts).length === 0) {
      const fault = `--variant takes a name and then the rules that it changes, as in ${EXAMPLE}`;
      throw new InputError('variant', `The variant ${describe(name)} is incomplete. ${fault}.`);
    }
  }
}
