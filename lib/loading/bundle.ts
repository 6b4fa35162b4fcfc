import { createHash } from 'node:crypto';
import { readFile, realpath, stat } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { dirname, extname, parse, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { BuildFailure, BuildOptions, Loader, OnResolveResult, Plugin } from 'esbuild';
import { DIST } from '../files/compiled.js';
import { decodeText } from '../files/decode.js';
import { pathError } from '../files/paths.js';
import { InputError } from '../input/input-error.js';
import type { LoadedFile } from './loaded.js';

const LOADERS: Record<string, Loader> = { '.ts': 'ts', '.mts': 'ts', '.cts': 'ts', '.json': 'json' };

/** `let`, `var`, or a constant that holds a list or an object, unless its capitals say that it is fixed. */
const TOP_VARIABLE = /^(export\s+)?(let\s|var\s|const\s+(?![A-Z_\d]+\b)[^=]*=\s*([[{]|new\s))/m;

/** Reads a JavaScript or TypeScript file and its local imports, once, into one module. Packages stay outside it. */
export async function bundle(path: string): Promise<LoadedFile> {
  const entry = await realpath(path)
    .then((real) => readFile(real).then(() => real))
    .catch((error) => Promise.reject(pathError('read', path, error)));
  const sources = new Map<string, string>();
  const code = await build(path, {
    entryPoints: [entry],
    // esbuild would keep the folder of its first load, which may be gone.
    absWorkingDir: process.cwd(),
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: `node${process.versions.node}`,
    charset: 'utf8',
    logLevel: 'silent',
    // A CommonJS file needs this for its own calls to require.
    banner: { js: `const require = process.getBuiltinModule('module').createRequire(${JSON.stringify(entry)});` },
    plugins: [packagesOutside, keepingSources(sources)],
  });

  // Of the sources and not the bundle, which holds this machine's paths and changes with esbuild.
  const named = Array.from(sources, ([file, text]) => [
    file === entry ? '' : relative(dirname(entry), file).replaceAll(sep, '/'),
    text.replaceAll('\r\n', '\n'),
  ]);
  const digest = createHash('sha256').update(JSON.stringify(named.sort())).digest('hex').slice(0, 32);
  const { name, base } = parse(entry);
  const withVariables = [...sources].filter(([, text]) => TOP_VARIABLE.test(text)).map(([file]) => file);
  return { name, digest, withVariables, script: `${code}//# sourceURL=bundle-of-${encodeURIComponent(base)}\n` };
}

async function build(path: string, options: BuildOptions): Promise<string> {
  const esbuild = await import('esbuild');
  const attempt = async (): Promise<string> => (await esbuild.build({ ...options, write: false })).outputFiles[0].text;
  try {
    // An interrupt in a notebook also ends esbuild's process, which starts again only after a stop.
    return await attempt().catch((error) =>
      'errors' in error && error.errors.length > 0 ? Promise.reject(error) : esbuild.stop().then(attempt),
    );
  } catch (error) {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    // What a plugin threw has a `detail`, and a place in esbuild's code and not in the user's.
    const where = first?.location && !first.detail ? `, at ${first.location.file}:${first.location.line}` : '';
    throw new InputError(path, `Cannot load ${path}: ${first?.text ?? (error as Error).message}${where}.`);
  }
}

/** The module has no folder of its own, so each package is imported by its full address. */
const packagesOutside: Plugin = {
  name: 'packages outside',
  setup(build) {
    // Node reads a relative import as a URL too, in which %20 is a space.
    build.onResolve({ filter: /^[./].*%/ }, ({ path, kind, importer }) =>
      kind === 'import-statement' || kind === 'dynamic-import' ? byFileUrl(path, pathToFileURL(importer)) : undefined,
    );
    build.onResolve({ filter: /^[^./#]/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (kind === 'entry-point' || pluginData || /^[a-z]:[\\/]/i.test(path)) return undefined;
      if (isBuiltin(path) || /^data:/i.test(path)) return { path, external: true };
      if (/^file:/i.test(path)) return (await byFileUrl(path)) ?? { errors: [{ text: `Could not resolve "${path}"` }] };
      // The copy that is running, even where the user's folder has none installed.
      const ours = path === 'monopoly-lab' ? { path: fileURLToPath(new URL('index.js', DIST)), errors: [] } : null;
      const found = ours ?? (await build.resolve(path, { kind, resolveDir, pluginData: true }));
      if (found.errors.length > 0) return { errors: found.errors };
      return { path: kind === 'require-call' ? found.path : pathToFileURL(found.path).href, external: true };
    });
  },
};

/** A file of the user's own is a local import like any other. A package, ours included, stays outside. */
async function byFileUrl(url: string, base?: URL): Promise<OnResolveResult | undefined> {
  let path: string;
  try {
    path = await realpath(new URL(url, base));
    if (!(await stat(path)).isFile()) return undefined;
  } catch {
    return undefined;
  }
  const isPackage = path.startsWith(fileURLToPath(DIST)) || path.split(sep).includes('node_modules');
  return isPackage ? { path: pathToFileURL(path).href, external: true } : { path };
}

function keepingSources(sources: Map<string, string>): Plugin {
  return {
    name: 'keeping sources',
    setup(build) {
      build.onLoad({ filter: /./, namespace: 'file' }, async ({ path }) => {
        const text = decodeText(await readFile(path));
        sources.set(path, text);
        const meta: Record<string, string> = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) };
        const contents = text.replace(/\bimport\.meta\.(url|filename|dirname)\b/g, (_, key) =>
          JSON.stringify(meta[key]),
        );
        return { contents, loader: LOADERS[extname(path)] ?? 'js' };
      });
    },
  };
}
