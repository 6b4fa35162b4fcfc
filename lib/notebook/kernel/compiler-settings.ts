import { dirname } from 'node:path';
import type * as TypeScript from 'typescript';
import type { CompilerOptions, ResolvedModuleWithFailedLookupLocations as Resolution } from 'typescript';
import { NODE_20_TYPES } from './node-20-types.js';
import { ts } from './tslab.js';

export type CompilerHost = TypeScript.WatchCompilerHostOfFilesAndCompilerOptions<TypeScript.BuilderProgram>;

/** Changes the settings that tslab has built in, so that ordinary TypeScript compiles. */
export function modernise(host: CompilerHost): void {
  Object.assign(host.options, {
    lib: ['lib.es2023.d.ts', 'lib.esnext.intl.d.ts'],
    rootDir: undefined,
    disableTopLevelAwait: false,
    allowImportingTsExtensions: true,
    sourceMap: true,
  });

  const { readFile } = host;
  host.readFile = (path, encoding) =>
    path.endsWith('/lib.es2023.array.d.ts') ? readFile(path, encoding) + NODE_20_TYPES : readFile(path, encoding);

  const resolve = (name: string, from: string): Resolution => {
    // tslab's way comes first: by `exports` alone, a cell could not hold a type that its package does not export.
    const resolution = ts.resolveModuleName(name, from, host.options, host);
    return resolution.resolvedModule ? resolution : ts.resolveModuleName(name, from, byExports(host.options), host);
  };
  // The reader's imports are looked up each time, so that a file or package which is added later is seen.
  const isOwn = (path: string): boolean => !path.endsWith('.d.ts');
  const settled = new Map<string, Resolution>();
  host.hasInvalidatedResolutions = isOwn;
  host.resolveModuleNameLiterals = (literals, from) =>
    literals.map(({ text }) => {
      const key = `${dirname(from)}\n${text}`;
      const resolution = (!isOwn(from) && settled.get(key)) || resolve(text, from);
      settled.set(key, resolution);
      return resolution;
    });
}

/**
 * tslab holds the compiler's timer, and runs it before each cell. It throws at a second timer, which the compiler sets
 * when a package changes on disk. After this call, tslab's one timer runs them all.
 */
export function shareTimer(host: CompilerHost): void {
  const { setTimeout: setOnlyTimer } = host;
  const waiting = new Set<() => void>();
  let isSet = false;
  const runAll = (): void => {
    for (const callback of waiting) if (waiting.delete(callback)) callback();
    isSet = false;
  };
  host.clearTimeout = (callback) => void waiting.delete(callback);
  host.setTimeout = (callback) => {
    if (!isSet) setOnlyTimer?.(runAll, 0);
    isSet = true;
    waiting.add(callback);
    return callback;
  };
}

/** The file that `import` would load, for a package that offers nothing to `require`. */
export function importedFile(specifier: string, from: string): string | undefined {
  const options = byExports({ allowJs: true, noDtsResolution: true });
  return ts.resolveModuleName(specifier, from, options, ts.sys).resolvedModule?.resolvedFileName;
}

function byExports(options: CompilerOptions): CompilerOptions {
  return { ...options, moduleResolution: ts.ModuleResolutionKind.Bundler, customConditions: ['node'] };
}
