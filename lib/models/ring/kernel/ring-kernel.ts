import type { GameRun, Kernel, Pausable, Report } from '../../kernel.js';
import type { RingRules } from '../rules.js';
import { floatsAt, giveBack, type Instance, takeInstance } from './instance.js';
import { setUp } from './set-up.js';
import { StandingsReader } from './standings.js';

/** The ring game in WebAssembly, from assembly/. */
export const ringKernel: Kernel<RingRules> = {
  options: [
    'players',
    'properties',
    'maxRounds',
    'startingCash',
    'salary',
    'rents',
    'onBankruptcy',
    'turnOrder',
    'landTax',
    'wealthTax',
    'basicIncome',
  ],
  play(rules, run, report) {
    const instance = takeInstance();
    if (instance === null) return null;
    const fits = Math.max(rules.players, rules.properties) <= instance.CAPACITY.value;
    if (fits && run.lorenzShares.length <= instance.MOST_SHARES.value) return playBatches(instance, rules, run, report);
    giveBack(instance);
    return null;
  },
};

function* playBatches(instance: Instance, rules: RingRules, run: GameRun, report: Report): Pausable<void> {
  setUp(instance, rules, run);
  const reader = new StandingsReader(instance, rules.players, run);
  const stopsTable = floatsAt(instance, instance.STOPS);
  const stops = [...run.watched, rules.maxRounds];
  // Where one game's records overfill a batch, it is played and reported a few stops at a time.
  const records = Math.floor(instance.CAPACITY.value / rules.players);
  const size = Math.max(1, Math.min(instance.BATCH.value, Math.floor(records / stops.length)));

  for (let played = 0; played < run.games; played += size) {
    const games = Math.min(size, run.games - played);
    for (let first = 0; first < stops.length; first += records) {
      const rounds = stops.slice(first, first + records);
      stopsTable.set(rounds);
      instance.startBatch(run.firstGame + played, games, rounds.length, first > 0);
      while (!instance.playSlice()) yield;
      for (let stop = 0; stop < rounds.length; stop++) report(first + stop, reader.read(stop, games));
      yield;
    }
  }
  giveBack(instance);
}
