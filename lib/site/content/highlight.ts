import hljs from 'highlight.js/lib/common';
import { escapeHtml } from '../../notebook/display/html.js';

/** Code as HTML, coloured if the language is a known one. */
export function highlight(code: string, language: string): string {
  return hljs.getLanguage(language) ? hljs.highlight(code, { language }).value : escapeHtml(code);
}
