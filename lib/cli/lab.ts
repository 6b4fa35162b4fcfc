import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Command, Option } from 'commander';
import { jupyterLabCommand } from '../notebook/lab/find-jupyter.js';
import { KERNEL_NAME, userDataFolder, writeKernelspec, writeLabSettings } from '../notebook/lab/kernelspec.js';
import { copyStarters, offerStarters } from '../notebook/lab/starter-notebooks.js';
import { BUNDLED_FOLDER, PACKAGE_ROOT } from '../notebook/paths.js';
import { KERNELSPEC } from '../notebook/running/ipynb-facts.js';
import { print } from './print.js';

export const command: Command = new Command('lab')
  .summary('open JupyterLab with the kernel ready')
  .description(
    'Opens JupyterLab on the current folder with the TypeScript kernel ready, and installs nothing globally.',
  )
  .argument('[jupyter-options...]', 'passed on to JupyterLab, such as --no-browser or --port=8890')
  .option('--copy', 'first copy the bundled notebooks here, keeping any that exist')
  .addOption(
    new Option('--register', 'only register the kernel for VS Code or your own Jupyter, for this user').conflicts(
      'copy',
    ),
  )
  .allowUnknownOption()
  .action(lab);

async function lab(jupyterOptions: string[], flags: { copy?: boolean; register?: boolean }): Promise<void> {
  if (flags.register) {
    if (jupyterOptions.length > 0) command.error(`error: --register takes no other option, got '${jupyterOptions[0]}'`);
    print(`Registered the kernel "${KERNELSPEC.display_name}" in ${writeKernelspec(userDataFolder())}\n`);
    return;
  }
  const jupyter = jupyterLabCommand();
  const folder = process.cwd() === PACKAGE_ROOT ? BUNDLED_FOLDER : process.cwd();
  if (flags.copy) copyStarters(folder);
  else await offerStarters(folder);

  const dataFolder = mkdtempSync(join(tmpdir(), 'monopoly-lab-'));
  try {
    const folders = { JUPYTER_PATH: dataFolder, JUPYTER_CONFIG_PATH: writeKernelspec(dataFolder) };
    writeLabSettings(folders.JUPYTER_CONFIG_PATH);
    const defaultKernel = `--MappingKernelManager.default_kernel_name=${KERNEL_NAME}`;
    process.exitCode = await runJupyter([...jupyter, defaultKernel, ...jupyterOptions], folder, folders);
  } finally {
    rmSync(dataFolder, { recursive: true, force: true });
  }
}

/** `folders` go first on Jupyter's search paths. */
async function runJupyter([program, ...args]: string[], cwd: string, folders: Record<string, string>): Promise<number> {
  const env = { ...process.env };
  for (const [name, folder] of Object.entries(folders)) env[name] = [folder, env[name]].filter(Boolean).join(delimiter);
  const child = spawn(program, args, { cwd, env, stdio: 'inherit' });
  // Ctrl-C at a terminal reaches Jupyter by itself, which asks before it shuts down.
  process.on('SIGINT', () => process.stdin.isTTY || child.kill());
  for (const signal of ['SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill());
  const [code] = await once(child, 'exit');
  return code ?? 1;
}
