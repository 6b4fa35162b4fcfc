import { HIGHEST_SUM } from '../../../dice/dice.js';
import { Streams } from '../../../dice/seed.js';
import type { GameRun } from '../../kernel.js';
import { BANKRUPTCY_RULES, type RingRules, rentsOf, salariesOf, startingCashOf, TURN_ORDERS } from '../rules.js';
import { floatsAt, type Instance, integersAt, type Settings } from './instance.js';

const MAX_INT32 = 2 ** 31 - 1;

/** Writes the rules, and what the run asks for, into the instance. */
export function setUp(instance: Instance, rules: RingRules, run: GameRun): void {
  const { players, properties, maxRounds, landTax, wealthTax, basicIncome } = rules;
  const [cash, salaries, rents] = [startingCashOf(rules), salariesOf(rules), rentsOf(rules)];
  const redistributes = landTax > 0 || wealthTax > 0 || basicIncome > 0;
  const wholeMoney = !redistributes && fitsIntegers(rules, cash, salaries, rents);
  const settings: Settings = {
    players,
    properties,
    maxRounds,
    onBankruptcy: BANKRUPTCY_RULES.indexOf(rules.onBankruptcy),
    turnOrder: TURN_ORDERS.indexOf(rules.turnOrder),
    landTax,
    wealthTax,
    basicIncome,
    redistributes,
    wholeMoney,
    keepsWealth: run.readsWealth,
    shareCount: run.lorenzShares.length,
  };
  for (const [name, value] of Object.entries(settings)) instance[name as keyof Settings].value = Number(value);

  const moneyAt = wholeMoney ? integersAt : floatsAt;
  moneyAt(instance, instance.STARTING_CASH).set(cash);
  moneyAt(instance, instance.SALARIES).set(salaries);
  moneyAt(instance, instance.RENTS).set(rents);
  floatsAt(instance, instance.SHARES).set(run.lorenzShares);
  const { diceKey, chanceKey } = new Streams(run.seed);
  integersAt(instance, instance.KEYS).set([...diceKey, ...chanceKey]);
}

/** Whether every amount is whole, and no dice can take a balance past 32 bits. Integers are much the quicker. */
function fitsIntegers(rules: RingRules, cash: Float64Array, salaries: Float64Array, rents: Float64Array): boolean {
  const { players, properties, maxRounds, onBankruptcy } = rules;
  if (![cash, salaries, rents].every((amounts) => amounts.every(Number.isInteger))) return false;
  const highestRent = rents.reduce((highest, rent) => Math.max(highest, rent));
  const mostLaps = Math.floor((maxRounds * HIGHEST_SUM) / properties);
  const mostDebt = onBankruptcy === 'debt' ? players * maxRounds * highestRent : 0;
  return Math.max(sumOf(cash) + mostLaps * sumOf(salaries) + mostDebt, highestRent) <= MAX_INT32;
}

function sumOf(amounts: Float64Array): number {
  return amounts.reduce((sum, amount) => sum + amount);
}
