import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { kernelCommand } from '../lab/kernelspec.js';

export interface KernelProcess {
  /** Signs every message. */
  key: string;
  endpoints: Promise<{ shell: string; iopub: string; control: string }>;
  /** Rejects, saying how, when the process ends. */
  died: Promise<never>;
  stop(): Promise<void>;
}

const LAST_WORDS_LENGTH = 2000;

/** Starts the kernel in `folder`, listening on loopback. */
export function startKernelProcess(folder: string): KernelProcess {
  const key = randomUUID();
  const privateFolder = mkdtempSync(join(tmpdir(), 'monopoly-kernel-'));
  const connectionFile = join(privateFolder, 'connection.json');
  const anyPorts = { shell_port: '*', iopub_port: '*', stdin_port: '*', control_port: '*', hb_port: '*' };
  writeFileSync(connectionFile, JSON.stringify({ transport: 'tcp', ip: '127.0.0.1', key, ...anyPorts }));
  const forget = (): void => rmSync(privateFolder, { recursive: true, force: true });

  const [program, ...args] = kernelCommand(connectionFile);
  // Colour codes in the outputs would depend on the terminal that ran them.
  const { FORCE_COLOR: _, ...env } = process.env;
  const child = spawn(program, args, {
    cwd: folder,
    env: { ...env, JPY_PARENT_PID: String(process.pid) },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    detached: process.platform !== 'win32',
  });
  let lastWords = '';
  child.stderr?.setEncoding('utf8').on('data', (text) => {
    lastWords = (lastWords + text).slice(-LAST_WORDS_LENGTH);
  });
  const exited = once(child, 'exit').finally(forget);
  const died = exited.then(([code, signal]) => {
    throw new Error(`the kernel died (${signal ?? `exit code ${code}`}).\n${lastWords}`.trimEnd());
  });
  const endpoints = Promise.race([died, once(child, 'message').then(([message]) => message)]).finally(forget);

  return {
    key,
    endpoints,
    died,
    async stop() {
      try {
        // The whole group, since cells may have started processes of their own.
        process.kill(-Number(child.pid), 'SIGKILL');
      } catch {
        child.kill('SIGKILL');
      }
      await exited.catch(() => {});
    },
  };
}
