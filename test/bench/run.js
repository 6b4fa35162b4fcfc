import { cpus } from 'node:os';
import { benchAgainstC, benchMemory, benchRules, benchThreads } from './sweep.js';

const SECTIONS = {
  speed: benchAgainstC,
  rules: benchRules,
  threads: benchThreads,
  memory: benchMemory,
  history: async () => (await import('./history.js')).benchHistory(),
  official: async () => (await import('./official.js')).benchOfficial(),
  endpoint: async () => (await import('./endpoint.js')).benchEndpoint(),
  tables: async () => (await import('./tables.js')).benchTables(),
  coverage: async () => (await import('./tables.js')).benchCoverage(),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
if (!names.every((name) => Object.hasOwn(SECTIONS, name))) {
  console.error(`The sections are ${Object.keys(SECTIONS).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
for (const section of names) {
  console.log(`\n${section}`);
  for (const { name, value, target, met } of await SECTIONS[section]()) {
    const verdict = target === undefined ? '' : `${met ? 'met' : 'MISSED'}: ${target}`;
    console.log(`  ${name.padEnd(54)}${value.padEnd(24)}${verdict}`.trimEnd());
  }
}
