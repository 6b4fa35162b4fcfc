import { BINARY } from './binary.js';

type Setting =
  | 'players'
  | 'properties'
  | 'maxRounds'
  | 'onBankruptcy'
  | 'turnOrder'
  | 'landTax'
  | 'wealthTax'
  | 'basicIncome'
  | 'redistributes'
  | 'wholeMoney'
  | 'keepsWealth'
  | 'shareCount';
type Limit = 'CAPACITY' | 'RECORDS' | 'BALANCES_IN_A_BATCH' | 'ROW' | 'MOST_SHARES';
type Input = 'KEYS' | 'STARTING_CASH' | 'SALARIES' | 'RENTS' | 'STOPS' | 'SHARES';
type Output = 'ROUNDS' | 'ENDINGS' | 'TURNS' | 'WEALTH' | 'GINI' | 'MAX_OVER_MEAN' | 'TOTALS' | 'COLUMNS' | 'LORENZ';

export type Settings = Record<Setting, number | boolean>;

/** What assembly/index.ts exports. An input or an output is the address of a table. */
export interface Instance extends Record<Setting | Limit | Input | Output, { value: number }> {
  memory: WebAssembly.Memory;
  startBatch(firstGame: number, games: number, stops: number, resumes: boolean): void;
  playSlice(): boolean;
  measureRecords(count: number): void;
}

let compiled: WebAssembly.Module | null | undefined;
let spare: Instance | undefined;

/** An instance that no other run is using, since runs on one thread take turns. Null without WebAssembly SIMD. */
export function takeInstance(): Instance | null {
  const taken = spare;
  spare = undefined;
  if (taken !== undefined || compiled === null) return taken ?? null;
  try {
    compiled ??= new WebAssembly.Module(Uint8Array.from(atob(BINARY), (byte) => byte.charCodeAt(0)));
    return new WebAssembly.Instance(compiled).exports as unknown as Instance;
  } catch {
    // A page's security policy can refuse too, and so can a limit on address space.
    compiled = null;
    return null;
  }
}

export function giveBack(instance: Instance): void {
  spare = instance;
}

export function floatsAt({ memory }: Instance, address: { value: number }): Float64Array {
  return new Float64Array(memory.buffer, address.value);
}

export function integersAt({ memory }: Instance, address: { value: number }): Int32Array {
  return new Int32Array(memory.buffer, address.value);
}
