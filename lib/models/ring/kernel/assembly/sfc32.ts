// The generator of lib/dice/sfc32.ts. A generator is the address of its four words. Each function takes many steps,
// so that the words stay in registers.
import { NARROW } from './settings';

const WARM_UP_STEPS = 12;
const DRAW_LIMIT: u32 = 1 << 30;
/** The u32 results of the last `draw`. */
export const DRAWS = memory.data(NARROW, 16);

export function restart(generator: usize, key: usize, stream: u32): void {
  v128.store(generator, v128.load(key));
  store<u32>(generator, load<u32>(key) ^ scramble(stream));
  draw(generator, WARM_UP_STEPS, DRAW_LIMIT);
}

/** Makes `count` draws of 30 bits, throwing away those from `limit` up. */
export function draw(generator: usize, count: i32, limit: u32): void {
  let a = load<u32>(generator, 0);
  let b = load<u32>(generator, 4);
  let c = load<u32>(generator, 8);
  let counter = load<u32>(generator, 12);
  for (let at = 0, end = count * 4; at < end; ) {
    const word = a + b + counter++;
    a = b ^ (b >>> 9);
    b = c + (c << 3);
    c = rotl(c, 21) + word;
    if (word >>> 2 >= limit) continue;
    store<u32>(at, word >>> 2, DRAWS);
    at += 4;
  }
  save(generator, a, b, c, counter);
}

/** Fisher and Yates's shuffle of the `count` words at `table`. */
export function shuffle(generator: usize, table: usize, count: u32): void {
  let a = load<u32>(generator, 0);
  let b = load<u32>(generator, 4);
  let c = load<u32>(generator, 8);
  let counter = load<u32>(generator, 12);
  for (let left = count; left > 1; ) {
    const word = a + b + counter++;
    a = b ^ (b >>> 9);
    b = c + (c << 3);
    c = rotl(c, 21) + word;
    const picked = (word >>> 2) % left;
    if ((word >>> 2) - picked + left <= DRAW_LIMIT) swap(table + picked * 4, table + --left * 4);
  }
  save(generator, a, b, c, counter);
}

export function swap(one: usize, other: usize): void {
  const first = load<u32>(one);
  store<u32>(one, load<u32>(other));
  store<u32>(other, first);
}

function save(generator: usize, a: u32, b: u32, c: u32, counter: u32): void {
  store<u32>(generator, a, 0);
  store<u32>(generator, b, 4);
  store<u32>(generator, c, 8);
  store<u32>(generator, counter, 12);
}

function scramble(word: u32): u32 {
  const once = (word ^ (word >>> 16)) * 0x85ebca6b;
  const twice = (once ^ (once >>> 13)) * 0xc2b2ae35;
  return twice ^ (twice >>> 16);
}
