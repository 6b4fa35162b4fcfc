/** Starts tslab's kernel, with this package importable from any folder and tslab's known faults mended. */
import { writeSync } from 'node:fs';
import { inspect } from 'node:util';
import { createCellExecutor } from './executor.js';
import { InterruptFlags } from './interrupt-flags.js';
import { linkPackage } from './link-package.js';
import { answersOf } from './requests.js';
import { KernelServer } from './server.js';

async function main(connectionFile: string): Promise<void> {
  linkPackage(process.cwd());
  const flags = new InterruptFlags();
  const executor = createCellExecutor(process.cwd(), flags);
  process.on('SIGINT', () => executor.interrupt());
  const endpoints = await new KernelServer(connectionFile, answersOf(executor, flags), flags).start();
  // `monopoly render` leaves the choice of ports to the system, and learns them here.
  process.send?.(endpoints, () => process.disconnect());
}

main(process.argv[2]).catch((error) => {
  // Past the console, which by now writes to cells.
  writeSync(2, `${inspect(error)}\n`);
  process.exit(1);
});
