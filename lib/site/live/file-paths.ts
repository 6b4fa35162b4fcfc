/** The texts of a notebook's own files, by their paths from its folder, with / between the parts. */
export type Files = Record<string, string>;

export function isLocal(specifier: string): boolean {
  return /^\.\.?(\/|$)/.test(specifier);
}

/** The file that `specifier` means in the file `importer`, tried with the endings that the kernel tries. */
export function findFile(specifier: string, importer: string, exists: (path: string) => boolean): string | undefined {
  const parts = importer.split('/').slice(0, -1);
  for (const part of specifier.split(/[\\/]/)) {
    if (part === '..' && (parts.at(-1) ?? '..') !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  const path = parts.join('/');
  const index = [...parts, 'index'].join('/');
  const typescript = path.replace(/\.([cm]?)js$/, '.$1ts');
  return [typescript, path, `${path}.ts`, `${path}.js`, `${path}.json`, `${index}.ts`, `${index}.js`].find(exists);
}
