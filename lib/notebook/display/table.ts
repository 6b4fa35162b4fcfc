import type { Table } from '../../charts/figure.js';
import { escapeHtml } from './html.js';

export function tableHtml({ caption, columns, rows }: Table): string {
  // Inline styles, because Jupyter's own would align every cell to the right.
  const cell = (tag: string, text: string, column: number): string =>
    `<${tag} style="text-align:${columns[column]?.align === 'right' ? 'right' : 'left'}">${escapeHtml(withWholeIntervals(String(text)))}</${tag}>`;
  return [
    // Jupyter would typeset whatever lies between two dollar signs.
    '<table class="tex2jax_ignore mathjax_ignore">',
    ...(caption ? [`<caption style="caption-side:top;text-align:left">${escapeHtml(caption)}</caption>`] : []),
    `<thead><tr>${columns.map(({ label }, column) => cell('th', label, column)).join('')}</tr></thead>`,
    '<tbody>',
    ...rows.map((row) => `<tr>${row.map((text, column) => cell('td', text, column)).join('')}</tr>`),
    '</tbody></table>',
  ].join('\n');
}

/** On a phone, an estimate should break before its interval, and not inside it. */
function withWholeIntervals(text: string): string {
  return text.replace(/\((\S+) to (\S+)\)$/, '($1\u00a0to\u00a0$2)');
}

export function tableText({ caption, columns, rows }: Table): string {
  const grid = [columns.map(({ label }) => label), ...rows].map((row) => columns.map((_, at) => String(row[at] ?? '')));
  const widths = columns.map((_, column) => grid.reduce((widest, row) => Math.max(widest, row[column].length), 0));
  const pad = (text: string, column: number): string =>
    columns[column].align === 'right' ? text.padStart(widths[column]) : text.padEnd(widths[column]);
  return [...(caption ? [caption] : []), ...grid.map((row) => row.map(pad).join('  ').trimEnd())].join('\n');
}
