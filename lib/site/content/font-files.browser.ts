/** A browser has no such files, and draws the rarer letters in a font of its own. */
export function loadFontFile(_name: string): unknown {
  return undefined;
}
