const TYPED_ARRAYS = ['Int8', 'Uint8', 'Uint8Clamped', 'Int16', 'Uint16', 'Int32', 'Uint32', 'Float32', 'Float64'];

const copyingMethods = (item: string, list: string): string => `
  toReversed(): ${list};
  toSorted(compare?: (a: ${item}, b: ${item}) => number): ${list};
  with(index: number, value: ${item}): ${list};`;

const LIST = `{ ${copyingMethods('T', 'T[]')} toSpliced(start: number, deleteCount?: number, ...items: T[]): T[]; }`;

/** What the JavaScript of Node 20 has, and TypeScript 5.0 does not know of. */
export const NODE_20_TYPES: string = `
interface Array<T> ${LIST}
interface ReadonlyArray<T> ${LIST}
${TYPED_ARRAYS.map((name) => `interface ${name}Array { ${copyingMethods('number', `${name}Array`)} }`).join('\n')}
interface BigInt64Array { ${copyingMethods('bigint', 'BigInt64Array')} }
interface BigUint64Array { ${copyingMethods('bigint', 'BigUint64Array')} }
interface String { isWellFormed(): boolean; toWellFormed(): string; }
interface RegExp { readonly unicodeSets: boolean; }
interface ArrayBuffer { readonly resizable: boolean; readonly maxByteLength: number; resize(length: number): void; }
interface ArrayBufferConstructor { new (length: number, options: { maxByteLength?: number }): ArrayBuffer; }
interface Atomics {
  waitAsync(array: Int32Array | BigInt64Array, index: number, value: number | bigint, timeout?: number):
    { async: boolean; value: string | Promise<string> };
}
declare var WebAssembly: any;
`;
