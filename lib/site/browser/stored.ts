/** A browser that blocks storage throws at its very name. The page then works, and forgets. */
export function stored<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
