/** `crypto.randomUUID` is missing on a classroom's plain http address. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('-');
}
