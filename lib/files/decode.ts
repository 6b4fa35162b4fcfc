/** Windows PowerShell writes redirected output as UTF-16. The decoder drops the byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = { 65534: 'utf-16le', 65279: 'utf-16be' }[bytes[0] * 256 + bytes[1]] ?? 'utf-8';
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}
