const modules = new Map<string, Promise<Record<string, unknown>>>();

/** The exports of a bundled file. Node keeps a module for ever under its address, so an edit needs a new one. */
export function runScript(script: string): Promise<Record<string, unknown>> {
  const module = modules.get(script) ?? import(`data:text/javascript;base64,${Buffer.from(script).toString('base64')}`);
  modules.set(script, module);
  return module;
}
