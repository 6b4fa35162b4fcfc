import { parentPort } from 'node:worker_threads';
import { runScript } from '../../loading/run-script.js';
import type { OwnCode } from '../planning/own-code.js';
import { type Job, replyTo } from './job.js';

async function codeIn(scripts: Job['scripts']): Promise<OwnCode> {
  const code: OwnCode = new Map();
  for (const [label, script] of scripts) code.set(label, (await runScript(script)).default as object);
  return code;
}

parentPort?.on('message', async ({ chunk, scripts }: Job) => {
  parentPort?.postMessage(await replyTo(chunk, codeIn(scripts)));
});
