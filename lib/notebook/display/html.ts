const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Text that stays text in an element or a double-quoted attribute. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

export function dataUrl(mimeType: string, content: string | Uint8Array): string {
  return `data:${mimeType};base64,${Buffer.from(content).toString('base64')}`;
}
