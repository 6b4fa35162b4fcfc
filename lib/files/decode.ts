import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/**
 * UTF-8, or the UTF-16 that Windows PowerShell writes. It throws at bytes that are not valid text, which the package's
 * `legacyHookDecode` would replace, and so turn one seed into another.
 */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
}
