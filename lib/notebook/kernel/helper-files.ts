import { SourceMap } from 'node:module';
import { basename, dirname, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { SideOutput } from 'tslab/dist/converter.js';
import type { Node, SourceFile, TransformerFactory } from 'typescript';
import type { Place } from '../cells/traceback.js';
import { ts } from './tslab.js';

interface Helper {
  file: SourceFile;
  map: SourceMap;
  outputs: SideOutput[];
}

/** The reader's own files that cells import, from any folder, compiled for tslab's `require`. */
export class HelperFiles {
  private readonly helpers = new Map<string, Helper>();
  private readonly fresh = new Set<Helper>();

  add(file: SourceFile): void {
    const path = file.fileName.replace(/\.ts$/, '.js');
    const earlier = this.helpers.get(path);
    if (earlier?.file.text === file.text) return;
    const { outputText, sourceMapText } = ts.transpileModule(file.text, {
      fileName: file.fileName,
      transformers: { before: [withImportMeta(file.fileName)] },
      compilerOptions: {
        module: ts.ModuleKind.CommonJS,
        target: ts.ScriptTarget.ES2022,
        esModuleInterop: true,
        experimentalDecorators: true,
        noImplicitUseStrict: true,
        sourceMap: true,
      },
    });
    // tslab finds `./helper` and `./helper.js`, but not `./helper.ts`, `./my.helper` or a folder's index.
    const aliases = [file.fileName, path.replace(/\.js$/, ''), path.replace(/\/index\.js$/, '.js')];
    const forward = (alias: string): SideOutput => ({
      path: alias,
      data: `module.exports = require(${JSON.stringify(`./${relative(dirname(alias), path)}`)});`,
    });
    const outputs = [{ path, data: outputText }, ...aliases.filter((alias) => alias !== path).map(forward)];
    const helper = { file, map: new SourceMap(JSON.parse(String(sourceMapText))), outputs };
    this.helpers.set(path, helper);
    // After an edit all are loaded again, since any of them may import this one.
    for (const stale of earlier ? this.helpers.values() : [helper]) this.fresh.add(stale);
  }

  /** What tslab has to load, or to load again, since the last call. */
  takeOutputs(): SideOutput[] {
    const outputs = [...this.fresh].flatMap(({ outputs }) => outputs);
    this.fresh.clear();
    return outputs;
  }

  placeOf(path: string, line: number, column: number): Place | undefined {
    const helper = this.helpers.get(path.replaceAll('\\', '/'));
    if (!helper) return undefined;
    const { originalLine = 0 } = Object(helper.map.findEntry(line - 1, column - 1));
    return { name: basename(helper.file.fileName), line: originalLine + 1, source: helper.file.text };
  }
}

export function importMeta(filename: string): object {
  return { url: pathToFileURL(filename).href, filename, dirname: dirname(filename) };
}

/** CommonJS has no `import.meta`. */
function withImportMeta(filename: string): TransformerFactory<SourceFile> {
  return (context) => {
    const { factory } = context;
    const fields = Object.entries(importMeta(filename));
    const visit = (node: Node): Node =>
      ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword
        ? factory.createObjectLiteralExpression(
            fields.map(([key, value]) => factory.createPropertyAssignment(key, factory.createStringLiteral(value))),
          )
        : ts.visitEachChild(node, visit, context);
    return (file) => ts.visitEachChild(file, visit, context);
  };
}
