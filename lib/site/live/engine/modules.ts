import { transform } from 'sucrase';
import { listed } from '../../../input/text.js';
import type { Place } from '../../../notebook/cells/traceback.js';
import { type Files, findFile, isLocal } from '../file-paths.js';

type Exports = Record<string, unknown>;

const URL_START = 'file-';
/** `new Function` puts this many lines before its body. */
const HEADER_LINES = 2;

/** What cells may import: the library, and the files that came with the notebook. Each file runs once. */
export class Modules {
  private readonly loaded = new Map<string, { exports: Exports }>();

  constructor(
    private readonly library: object,
    private readonly files: Files,
  ) {}

  /** What `import()` would give. */
  import(specifier: string): Exports {
    const exports = this.require(specifier, '');
    return specifier === 'monopoly-lab' || exports?.__esModule ? exports : { ...exports, default: exports };
  }

  placeOf(url: string, line: number): Place | undefined {
    const name = url.startsWith(URL_START) ? decodeURIComponent(url.slice(URL_START.length)) : undefined;
    return name ? { name, line: line - HEADER_LINES, source: this.files[name] ?? '' } : undefined;
  }

  private require(specifier: string, importer: string): Exports {
    if (specifier === 'monopoly-lab') return this.library as Exports;
    if (!isLocal(specifier)) {
      throw new Error(
        `This page can import only 'monopoly-lab' and the notebook's own files. For '${specifier}', download the notebook and use Jupyter.`,
      );
    }
    const path = findFile(specifier, importer, (candidate) => Object.hasOwn(this.files, candidate));
    if (path !== undefined) return (this.loaded.get(path) ?? this.run(path)).exports;
    const names = Object.keys(this.files);
    const advice =
      'It has none. "Open a notebook" adds those of its own folder, and monopoly render --live those of any';
    throw new Error(
      `This page does not hold the file ${specifier}. ${names.length > 0 ? `It has ${listed(names)}` : advice}.`,
    );
  }

  private run(path: string): { exports: Exports } {
    const module = { exports: {} };
    // Before it runs, for two files that import each other.
    this.loaded.set(path, module);
    try {
      const body = `${commonJs(path, this.files[path])}\n//# sourceURL=${URL_START}${encodeURIComponent(path)}`;
      const require = (specifier: string): Exports => this.require(specifier, path);
      new Function('module', 'exports', 'require', body)(module, module.exports, require);
      return module;
    } catch (error) {
      this.loaded.delete(path);
      throw error;
    }
  }
}

/** Every line stays where it was. */
function commonJs(path: string, text: string): string {
  if (path.endsWith('.json')) return `module.exports = JSON.parse(${JSON.stringify(text)});`;
  try {
    return transform(text, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;
  } catch (thrown) {
    const { message, loc } = Object(thrown);
    throw new SyntaxError(`${String(message).replace(/ \(\d+:\d+\)$/, '')}, in ${path}, line ${loc?.line}`);
  }
}
