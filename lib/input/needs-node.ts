import { InputError } from './input-error.js';

/** For the browser's stand-in for a function or option that uses files or sockets. */
export function needsNode(name: string): never {
  throw new InputError(name, `${name} needs Node, and does not work in a browser.`);
}
