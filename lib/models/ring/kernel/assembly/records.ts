// A record is one game at one stop. Those of a batch's games at its first stop come first, then all at the second.
import { BALANCES } from './money';
import { BALANCES_IN_A_BATCH, keepsWealth, players, RECORDS, ROW } from './settings';

/** By record: an f64, and an i32. */
export const ROUNDS = memory.data(RECORDS * 8, 16);
export const ENDINGS = memory.data(RECORDS * 4, 16);
/** The f64 balances of each record, by seat. */
export const WEALTH = memory.data(BALANCES_IN_A_BATCH * 8, 16);
/** The balances again, as money, for sorting. Each record is a column, in a group of as many as fit across a row. */
export const COLUMNS = memory.data(BALANCES_IN_A_BATCH * 8, 16);

export function saveRecord<Money>(record: i32, round: f64, ending: i32): void {
  store<f64>(record * 8, round, ROUNDS);
  store<i32>(record * 4, ending, ENDINGS);
  const end = players * sizeof<Money>();
  for (let seat = 0, at = columnOf<Money>(record); seat < end; seat += sizeof<Money>(), at += ROW) {
    store<Money>(at, load<Money>(seat, BALANCES));
  }
  if (!keepsWealth) return;
  for (let seat = 0, at = record * players * 8; seat < end; seat += sizeof<Money>(), at += 8) {
    store<f64>(at, load<Money>(seat, BALANCES) as f64, WEALTH);
  }
}

/** The address of the top of a record's column. */
export function columnOf<Money>(record: i32): usize {
  const across: u32 = record * sizeof<Money>();
  return COLUMNS + (across & -ROW) * players + (across % ROW);
}
