import type { GameRun, Kernel, Pausable, Report } from '../../kernel.js';
import { eliminates, type RingRules, residueOf } from '../rules.js';
import { floatsAt, giveBack, type Instance, takeInstance } from './instance.js';
import { setUp } from './set-up.js';
import { StandingsReader } from './standings.js';

/** Records are sorted in groups of up to this many, and a group takes its room even when it is not full. */
const LARGEST_GROUP = 8;
/** Each elimination searches the whole ring, and the kernel cannot pause inside a round. */
const MOST_HANDOVER_WORK = 2 ** 26;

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
    if (residueOf(rules) > 0) return null;
    const instance = takeInstance();
    if (instance === null) return null;
    if (fits(instance, rules, run)) return playBatches(instance, rules, run, report);
    giveBack(instance);
    return null;
  },
};

function fits({ CAPACITY, MOST_SHARES }: Instance, rules: RingRules, run: GameRun): boolean {
  const { players, properties, onBankruptcy } = rules;
  if (eliminates(onBankruptcy) && players * properties > MOST_HANDOVER_WORK) return false;
  return Math.max(players, properties) <= CAPACITY.value && run.lorenzShares.length <= MOST_SHARES.value;
}

function* playBatches(instance: Instance, rules: RingRules, run: GameRun, report: Report): Pausable<void> {
  setUp(instance, rules, run);
  const reader = new StandingsReader(instance, rules.players, run);
  const stopsTable = floatsAt(instance, instance.STOPS);
  const stops = [...run.watched, rules.maxRounds];
  const wholeGroups = (instance.BALANCES_IN_A_BATCH.value / rules.players) & -LARGEST_GROUP;
  // Where one game's records overfill a batch, it is played and reported a few stops at a time.
  const records = Math.min(instance.RECORDS.value, wholeGroups);
  const size = Math.max(1, Math.floor(records / stops.length));

  for (let played = 0; played < run.games; played += size) {
    const games = Math.min(size, run.games - played);
    for (let first = 0; first < stops.length; first += records) {
      const rounds = stops.slice(first, first + records);
      stopsTable.set(rounds);
      instance.startBatch(run.firstGame + played, games, rounds.length, first > 0);
      while (!instance.playSlice()) yield;
      reader.measure(games * rounds.length);
      for (let stop = 0; stop < rounds.length; stop++) report(first + stop, reader.read(stop, games));
      yield;
    }
  }
  giveBack(instance);
}
