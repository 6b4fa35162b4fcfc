/** How often each contender runs. */
export const RUNS = 5;

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function geometricMean(values) {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** Runs the contenders in turn, `runs` times over, so that a slow spell of the machine falls on all. Gives medians. */
export async function alternate(runs, contenders) {
  const scores = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let run = 0; run < runs; run++) {
    for (const [name, score] of Object.entries(contenders)) scores[name].push(await score());
  }
  return Object.fromEntries(Object.entries(scores).map(([name, values]) => [name, median(values)]));
}

export function atLeast(name, ratio, target) {
  return { name, value: `${ratio.toPrecision(3)}x`, target: `at least ${target}x`, met: ratio >= target };
}
