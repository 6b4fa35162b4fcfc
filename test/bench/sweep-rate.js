import { sweep } from '../../dist/index.js';

/** The ring games by which the project is compared with C. */
export const WORKLOADS = [
  { base: { players: 15, properties: 100, maxRounds: 100_000 }, games: 1_000_000 },
  { base: { players: 2, properties: 40, maxRounds: 10_000 }, games: 5000 },
  { base: { players: 1000, properties: 100, maxRounds: 1000 }, games: 15_000 },
];

export const labelOf = ({ base }) => `(${base.players}, ${base.properties}, ${base.maxRounds})`;

/** Games and turns per CPU-second on one thread. The time is the whole process's, compiler and collector included. */
export async function rateOf(spec) {
  const before = process.cpuUsage();
  const { cells } = await sweep({ seed: 'bench', ...spec }, { threads: 1 });
  const { user, system } = process.cpuUsage(before);
  return { games: (spec.games * 1e6) / (user + system), turns: (cells[0].turns * 1e6) / (user + system) };
}
