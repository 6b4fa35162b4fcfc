// A user's program from the first release. It is only type-checked.
import * as lab from '../../../dist/index.js';

const game: lab.GameResult = lab.play({ players: 4, startingCash: [1, 2, 3, 4] }, { history: true });
const tax: number | undefined = game.spec.landTax;
const cash: 'properties' | number | number[] | undefined = game.spec.startingCash;
if (game.spec.game === 'ring') {
  const spec: lab.RingSpec = game.spec;
  const squares: number = game.spec.properties + spec.landTax;
  console.log(squares);
}
if (game.spec.game === 'board') {
  const spec: lab.BoardSpec = game.spec;
  const choices: lab.Choice[] | undefined = spec.choices;
  console.log(choices);
}
const ending: lab.Ending | null = game.endedBy;
const place: number = game.players[0].position + game.players[0].properties.length + game.players[0].balance;
const limit: number | null = lab.longRun(game).gini;
lab.play(game.spec);
lab.play({ ...game.spec, seed: 'other' });

const typed: lab.Strategy = ({ pending, players }, choices) => (players[0].cash > pending.price ? choices[0] : 'pass');
const rules: lab.SpecInput = { game: 'board', strategies: ['buyer', typed] };
const waiting = lab.play({ game: 'board', strategies: ['human', 'buyer'] });
const pending: lab.Pending | undefined = waiting.pending;
if (pending) lab.play({ ...waiting.spec, choices: [pending.choices[0]] });
lab.play({ game: 'board', strategies: [(state, choices) => (state.unsold > 9 ? choices[0] : choices[1]), 'buyer'] });
for (const event of lab.play(rules, { events: true }).events ?? []) {
  if (event.type === 'rent') console.log(event.paid + event.due + event.owner + event.square);
  if (event.type === 'move') console.log(event.dice[0] + event.dice[1] + event.salary);
}

export async function study(): Promise<void> {
  const base = { onBankruptcy: 'continue', maxRounds: 20 };
  const onGame = (row: lab.GameRow): unknown => lab.play({ ...row.spec, seed: row.seed }).measures.gini === row.measures.gini;
  const result = await lab.sweep({ base, vary: { players: [2, 3] }, measures: ['theil'], atRounds: [1] }, { onGame });
  const [cell] = result.cells;
  const mean: number | null = cell.stats.gini.mean;
  const theil: lab.Summary | undefined = cell.stats.theil;
  const share: number = cell.endedBy.bankruptcy + cell.endedByCi95['all-sold'][0] + cell.spec.players;
  const squares: number | undefined = cell.spec.properties;
  const name: lab.StatName = 'rounds';
  const stats: lab.Summary[] = [cell.stats[name], cell.atRounds?.[0].carriedForward.gini ?? cell.stats.gini];
  const endings: Record<lab.Ending, string> = { bankruptcy: '', 'round-limit': '', 'last-player': '', 'all-sold': '' };
  lab.play({ ...cell.spec, seed: 'demo:0' });
  const policy = await lab.compare({ base: cell.spec, variants: { tax: { landTax: 0.5 } } });
  const change: lab.Interval | null | undefined = policy.cells[1].difference?.gini.ci95;
  await lab.show(lab.measureChart(result, 'gini'), lab.lorenzChart([game.players.length, 1]), lab.table(policy), 'text');
  console.log(tax, cash, ending, place, limit, mean, theil, share, squares, stats, endings, change);
}
