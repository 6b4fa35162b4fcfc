import { rateOf } from './sweep-rate.js';

// Forked by plain.js, which sends it sweeps to time.
delete globalThis.WebAssembly;
process.on('message', async (spec) => process.send(await rateOf(spec)));
