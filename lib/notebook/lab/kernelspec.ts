import { mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { writeFiles } from '../../files/write.js';
import { FIGURE_SCRIPT, PACKAGE_ROOT, PLOTLY_SCRIPT } from '../paths.js';
import { KERNELSPEC } from '../running/ipynb-facts.js';
import { EXPORT_SETTINGS } from './html-export.js';

export const KERNEL_NAME: string = KERNELSPEC.name;

/** Files that Jupyter serves from the kernel's folder, in the order in which a page loads them. */
export const BROWSER_SCRIPTS: Record<string, string> = { 'plotly.js': PLOTLY_SCRIPT, 'figures.js': FIGURE_SCRIPT };

export function kernelCommand(connectionFile: string): string[] {
  // Node 22.12 would warn, in a cell's output, that tslab requires an ES module.
  const quiet = '--disable-warning=ExperimentalWarning';
  return [process.execPath, quiet, join(PACKAGE_ROOT, 'dist/notebook/kernel/main.js'), connectionFile];
}

/** Registers the kernel in one of Jupyter's data folders, and returns the kernel's own folder. */
export function writeKernelspec(dataFolder: string): string {
  const folder = join(dataFolder, 'kernels', KERNEL_NAME);
  mkdirSync(folder, { recursive: true });
  const { display_name, language } = KERNELSPEC;
  const spec = { argv: kernelCommand('{connection_file}'), display_name, language, interrupt_mode: 'message' };
  writeFiles([
    [join(folder, 'kernel.json'), `${JSON.stringify(spec, null, 2)}\n`],
    [join(folder, 'jupyter_config.py'), EXPORT_SETTINGS],
    ...Object.entries(BROWSER_SCRIPTS).map(([name, source]) => [join(folder, name), readFileSync(source)] as const),
  ]);
  return folder;
}

/** JupyterLab's defaults for one run. The user's own settings still come first. */
export function writeLabSettings(configFolder: string): void {
  const settings = {
    // File > New > Notebook would ask, and preselect the first kernel by name, which is Python.
    '@jupyterlab/notebook-extension:tracker': { autoStartDefaultKernel: true },
    // On a slow machine, the compiler's completions can take longer than the second that they are given.
    '@jupyterlab/completer-extension:manager': { providerTimeout: 15_000 },
  };
  mkdirSync(join(configFolder, 'labconfig'));
  writeFiles([[join(configFolder, 'labconfig/default_setting_overrides.json'), JSON.stringify(settings)]]);
}

/** Where Jupyter and VS Code look for this user's kernels: what `jupyter --data-dir` prints. */
export function userDataFolder(): string {
  const { JUPYTER_DATA_DIR, APPDATA, XDG_DATA_HOME } = process.env;
  if (JUPYTER_DATA_DIR) return JUPYTER_DATA_DIR;
  if (process.platform === 'darwin') return join(homedir(), 'Library/Jupyter');
  if (process.platform === 'win32' && APPDATA) return join(APPDATA, 'jupyter');
  return join(XDG_DATA_HOME || join(homedir(), '.local/share'), 'jupyter');
}
