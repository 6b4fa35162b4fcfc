import * as rolls from '../../dice/dice.js';
import type { Luck } from '../../dice/seed.js';
import type { RingEnding } from './ring-game.js';
import { type BankruptcyRule, type RingRules, rentsOf, salariesOf, startingCashOf, wealthTaxOn } from './rules.js';

// V8 folds a module's own constants into compiled code, but looks up imported ones at every use.
const { SUM_MASK, HIGHEST_SUM } = rolls;
const NOBODY = -1;
const CAPACITY = 2 ** 14;
/** Turns between visits to the dice. More would waste rolls in a short game. */
const BATCH = 32;

// For the same reason all games share one table: arrays that are constants have fixed addresses and lengths.
const BALANCES = new Float64Array(CAPACITY);
const POSITIONS = new Int32Array(CAPACITY);
const OWNERS = new Int32Array(CAPACITY);
/** By a position plus a roll: the square reached, the salary on the way and the rent. RENTS[0] is 0, for own land. */
const ARRIVALS = new Int32Array(CAPACITY + HIGHEST_SUM);
const SALARIES = new Float64Array(CAPACITY + HIGHEST_SUM);
const RENTS = new Float64Array(CAPACITY + HIGHEST_SUM);
const ROLLS = new Uint8Array(new ArrayBuffer(BATCH));
const FOUR_ROLLS = new DataView(ROLLS.buffer);
let seated: QuickRing | null = null;

/**
 * A tuned copy of RingGame for sweeps in fixed turn order where nobody is eliminated. It keeps only what a sweep
 * reads, and a property test holds the two equal. A new rule goes in RingGame, and `canPlay` turns it away here.
 */
export class QuickRing {
  round = 0;
  turns = 0;
  endedBy: RingEnding | null = null;

  private readonly players: number;
  private readonly maxRounds: number;
  private readonly onBankruptcy: BankruptcyRule;
  private readonly landTax: number;
  private readonly wealthTax: number;
  private readonly basicIncome: number;
  private readonly redistributes: boolean;
  private readonly opening: { balances: Float64Array; positions: Int32Array; owners: Int32Array };
  private readonly balances: Float64Array;
  /** This game's part of each array on the table, and its copy while another game sits there. */
  private readonly parts: { onTable: Float64Array | Int32Array; putAway: Float64Array | Int32Array }[];
  private dice!: rolls.Dice;
  private seat = 0;
  private pot = 0;

  static canPlay({ players, properties, turnOrder, onBankruptcy, salary }: RingRules): boolean {
    const fits = !Array.isArray(salary) && players <= CAPACITY && properties <= CAPACITY;
    return fits && turnOrder === 'fixed' && ['stop', 'continue', 'debt'].includes(onBankruptcy);
  }

  constructor(rules: RingRules) {
    const { players, properties } = rules;
    this.players = players;
    this.maxRounds = rules.maxRounds;
    this.onBankruptcy = rules.onBankruptcy;
    this.landTax = rules.landTax;
    this.wealthTax = rules.wealthTax;
    this.basicIncome = rules.basicIncome;
    this.redistributes = rules.landTax > 0 || rules.wealthTax > 0 || rules.basicIncome > 0;
    this.opening = {
      balances: startingCashOf(rules),
      positions: new Int32Array(players),
      owners: new Int32Array(properties).fill(NOBODY),
    };
    this.balances = BALANCES.subarray(0, players);
    const rents = rentsOf(rules);
    const [salary] = salariesOf(rules);
    const reach = properties + HIGHEST_SUM;
    this.parts = [
      { onTable: this.balances, putAway: new Float64Array(players) },
      { onTable: POSITIONS.subarray(0, players), putAway: new Int32Array(players) },
      { onTable: OWNERS.subarray(0, properties), putAway: new Int32Array(properties) },
      {
        onTable: RENTS.subarray(0, reach),
        putAway: new Float64Array(reach).map((_, at) => at && rents[at % properties]),
      },
      { onTable: ARRIVALS.subarray(0, reach), putAway: new Int32Array(reach).map((_, at) => at % properties) },
      {
        onTable: SALARIES.subarray(0, reach),
        putAway: new Float64Array(reach).map((_, at) => Math.floor(at / properties) * salary),
      },
    ];
  }

  start(luck: Luck): void {
    this.sitDown();
    this.round = this.turns = this.seat = this.pot = 0;
    this.endedBy = null;
    this.dice = luck.dice;
    // Copying is quicker than a loop, and than `fill`.
    BALANCES.set(this.opening.balances);
    POSITIONS.set(this.opening.positions);
    OWNERS.set(this.opening.owners);
  }

  playThrough(last: number): void {
    this.sitDown();
    const { players, maxRounds } = this;
    const lastTurn = Math.min(last, maxRounds) * players;
    while (this.endedBy === null && this.turns < lastTurn) {
      const count = Math.min(BATCH, lastTurn - this.turns);
      drawRolls(this.dice, count);
      this.turns += this.playTurns(count);
    }
    this.round = Math.ceil(this.turns / players);
    if (this.round === maxRounds) this.endedBy ??= 'round-limit';
  }

  wealth(): Float64Array {
    this.sitDown();
    return this.balances;
  }

  /**
   * Returns the number of turns played. Dice make any branch on a position or an owner unpredictable, so masks
   * (all ones or all zeros) stand in for those, and `| 0` spares the checks for overflow.
   */
  private playTurns(batch: number): number {
    const count = batch | 0;
    const players = this.players | 0;
    const redistributes = this.redistributes ? 1 : 0;
    let seat = this.seat | 0;
    for (let turn = 0; turn < count; turn++) {
      const distance = (POSITIONS[seat] + (ROLLS[turn] & SUM_MASK)) | 0;
      const square = ARRIVALS[distance];
      POSITIONS[seat] = square;
      const balance = BALANCES[seat] + SALARIES[distance];

      const holder = OWNERS[square];
      const unowned = holder >> 31;
      const owner = (holder + ((seat - NOBODY) & unowned)) | 0;
      OWNERS[square] = owner;
      const anothers = (0 - (owner ^ seat)) >> 31;
      let paid = RENTS[distance & anothers];

      if (paid > balance && this.onBankruptcy !== 'debt') {
        paid = balance;
        if (this.onBankruptcy === 'stop') return this.stop(seat, owner, paid, turn);
      }
      BALANCES[seat] = balance - paid;
      if (redistributes === 0) BALANCES[owner] += paid;
      else this.collect(owner, paid);

      if (++seat === players) {
        seat = 0;
        if (redistributes !== 0) this.redistribute(this.wealthTax, this.basicIncome);
      }
    }
    this.seat = seat;
    return count;
  }

  private stop(seat: number, owner: number, paid: number, turn: number): number {
    BALANCES[seat] = 0;
    this.collect(owner, paid);
    if (this.redistributes) this.redistribute(0, 0);
    this.endedBy = 'bankruptcy';
    return turn + 1;
  }

  private collect(owner: number, paid: number): void {
    const tax = paid * this.landTax;
    BALANCES[owner] += paid - tax;
    this.pot += tax;
  }

  private redistribute(taxRate: number, income: number): void {
    const { players } = this;
    let { pot } = this;
    for (let seat = 0; seat < players; seat++) {
      const tax = wealthTaxOn(BALANCES[seat], taxRate);
      BALANCES[seat] -= tax;
      pot += tax;
    }
    const potShare = pot / players;
    for (let seat = 0; seat < players; seat++) BALANCES[seat] = BALANCES[seat] + potShare + income;
    this.pot = 0;
  }

  /** Sweeps on one thread take turns, and may pause in mid-game. */
  private sitDown(): void {
    if (seated === this) return;
    for (const { onTable, putAway } of seated?.parts ?? []) putAway.set(onTable);
    for (const { onTable, putAway } of this.parts) onTable.set(putAway);
    seated = this;
  }
}

function drawRolls(dice: rolls.Dice, count: number): void {
  const { source } = dice;
  if (count === BATCH && dice.unused === 0 && source.fillRolls !== undefined) source.fillRolls(FOUR_ROLLS, BATCH);
  else for (let turn = 0; turn < count; turn++) ROLLS[turn] = dice.roll();
}
