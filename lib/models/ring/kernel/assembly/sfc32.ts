// The generator of lib/dice/sfc32.ts. A generator is the address of its four words.

const WARM_UP_STEPS = 12;
export const MOST_DRAWS: i32 = 64;
/** The 30-bit draws of the last `draw`. */
export const DRAWS = memory.data(MOST_DRAWS * 4, 16);

export function restart(generator: usize, key: usize, stream: u32): void {
  store<u32>(generator, load<u32>(key) ^ scramble(stream));
  for (let word: usize = 4; word < 16; word += 4) store<u32>(generator + word, load<u32>(key + word));
  draw(generator, WARM_UP_STEPS);
}

/** Several at a time, because the state then stays in registers. */
export function draw(generator: usize, count: i32): void {
  let a = load<u32>(generator, 0);
  let b = load<u32>(generator, 4);
  let c = load<u32>(generator, 8);
  let counter = load<u32>(generator, 12);
  for (let at = 0; at < count * 4; at += 4) {
    const word = a + b + counter++;
    a = b ^ (b >>> 9);
    b = c + (c << 3);
    c = rotl(c, 21) + word;
    store<u32>(at, word >>> 2, DRAWS);
  }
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
