import type { Seed } from '../../dice/seed.js';
import { RESIDUE } from '../../inequality/distribution.js';
import type { Absent } from '../model.js';

export const BANKRUPTCY_RULES = ['stop', 'continue', 'debt', 'land-to-creditor', 'land-to-bank'] as const;
export const TURN_ORDERS = ['fixed', 'shuffle', 'rotate', 'snake'] as const;

export type BankruptcyRule = (typeof BANKRUPTCY_RULES)[number];
export type TurnOrder = (typeof TURN_ORDERS)[number];

export interface RingRules {
  players: number;
  /** How many squares the ring has. */
  properties: number;
  maxRounds: number;
  /** An amount, one for each seat, or `'properties'`: as many dollars as squares. */
  startingCash: 'properties' | number | number[];
  /** Paid for each lap. It takes the same forms as `startingCash`. */
  salary: 'properties' | number | number[];
  /** `'linear'`: square i costs i + 1. `'flat'`: the same mean everywhere. Or one for each square. */
  rents: 'linear' | 'flat' | number[];
  /** What happens when a player owes more than they hold. */
  onBankruptcy: BankruptcyRule;
  turnOrder: TurnOrder;
  /** The share of each rent paid that goes to the pot. */
  landTax: number;
  /** The share of each positive balance that goes to the pot after each full round. */
  wealthTax: number;
  /** New money for each active player after each full round. */
  basicIncome: number;
}

/** A ring game with every default filled in. */
export interface RingSpec extends RingRules, Absent<'strategies' | 'choices'> {
  game: 'ring';
  seed: Seed;
}

export function startingCashOf(rules: RingRules): Float64Array {
  return moneyBySeat(rules.startingCash, rules);
}

export function salariesOf(rules: RingRules): Float64Array {
  return moneyBySeat(rules.salary, rules);
}

function moneyBySeat(money: RingRules['salary'], { players, properties }: RingRules): Float64Array {
  if (Array.isArray(money)) return Float64Array.from(money);
  return new Float64Array(players).fill(money === 'properties' ? properties : money);
}

export function rentsOf({ rents, properties }: RingRules): Float64Array {
  if (Array.isArray(rents)) return Float64Array.from(rents);
  const bySquare = new Float64Array(properties);
  if (rents === 'flat') return bySquare.fill((properties + 1) / 2);
  for (let square = 0; square < properties; square++) bySquare[square] = square + 1;
  return bySquare;
}

export function eliminates(rule: BankruptcyRule): boolean {
  return rule === 'land-to-creditor' || rule === 'land-to-bank';
}

/**
 * Where debts are all the money there is, balances can cancel to nothing but rounding residue, which no measure could
 * tell from wealth. This is the size of such a balance, far below any rent or salary. It is 0 under other rules.
 */
export function residueOf(rules: RingRules): number {
  const hasMoney = rules.basicIncome > 0 || [rules.startingCash].flat().some((cash) => cash !== 0);
  if (hasMoney || rules.onBankruptcy !== 'debt') return 0;
  const rents = rentsOf(rules);
  if (rules.landTax === 0 && rules.wealthTax === 0 && rents.every(Number.isInteger)) return 0;
  const rent = rents.reduce((most, rent) => Math.max(most, rent));
  return RESIDUE * salariesOf(rules).reduce((least, salary) => Math.min(least, salary || least), rent);
}

export function wealthTaxOn(balance: number, rate: number): number {
  return balance > 0 ? balance * rate : 0;
}
