/** A user's file as it was when loaded. */
export interface LoadedFile {
  /** Without its folder or ending. */
  name: string;
  /** Of the file and its local imports. It is the same on every machine. */
  digest: string;
  /** The file and those imports, as one module. It is empty in a browser. */
  script: string;
  /** The paths of those of its sources whose top level has something that can change. */
  withVariables?: string[];
  /** Which of its exports this is, in a file of statistics. */
  key?: string;
}

const files = new WeakMap<object, LoadedFile>();

/** Undefined for a model, strategy or statistic that was given as a value. */
export function fileOf(code: object): LoadedFile | undefined {
  return files.get(code);
}

export function cameFrom<Code extends object>(file: LoadedFile, code: Code): Code {
  files.set(code, file);
  return code;
}
