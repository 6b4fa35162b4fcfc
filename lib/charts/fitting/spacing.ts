/** Ways to keep labels apart. Everything is in pixels. */

/** Moves labels along one line, as little as keeps them apart and within `length`. `wanted` are their middles, in order. */
export function spreadOut(wanted: number[], sizes: number[], length: number): number[] {
  const forwards = (middles: number[]): number[] => pushedOn(middles, sizes);
  const mirrored = (middles: number[]): number[] => middles.map((middle) => length - middle).reverse();
  const backwards = (middles: number[]): number[] => mirrored(pushedOn(mirrored(middles), [...sizes].reverse()));
  // Each pass alone pushes a crowd to one side.
  const [early, late] = [forwards(backwards(wanted)), backwards(forwards(wanted))];
  return early.map((middle, index) => (middle + late[index]) / 2);
}

function pushedOn(middles: number[], sizes: number[]): number[] {
  let free = 0;
  return middles.map((middle, index) => {
    free = Math.max(free, middle - sizes[index] / 2) + sizes[index];
    return free - sizes[index] / 2;
  });
}

export interface Flag {
  /** Where its pole stands. */
  at: number;
  width: number;
  height: number;
}

export interface Raised {
  left: number;
  bottom: number;
}

const FLAG_GAP = 8;

/**
 * Places labels over their poles, which are in order, between `least` and `most`. They are centred if all fit so.
 * Otherwise all fly one way, as a staircase, in which no pole crosses a label.
 */
export function raiseFlags(flags: Flag[], least: number, most: number): Raised[] {
  const [centred, ...staircases] = [0.5, 0, 1].map((shareOnLeft) => {
    const placed = new Map<Flag, Raised>();
    let shifted = 0;
    for (const flag of shareOnLeft === 0 ? [...flags].reverse() : flags) {
      const wanted = flag.at - flag.width * shareOnLeft;
      const left = Math.max(least, Math.min(most - flag.width, wanted));
      const tops = [...placed].map(([{ width, height }, other]) =>
        other.left < left + flag.width + FLAG_GAP && left < other.left + width + FLAG_GAP ? other.bottom + height : 0,
      );
      placed.set(flag, { left, bottom: Math.max(0, ...tops) });
      shifted += Math.abs(left - wanted);
    }
    const raised = flags.map((flag) => placed.get(flag) as Raised);
    return { raised, shifted, highest: Math.max(...raised.map(({ bottom }) => bottom)) };
  });
  if (centred.highest === 0) return centred.raised;
  return staircases.sort((a, b) => a.shifted - b.shifted || a.highest - b.highest)[0].raised;
}
