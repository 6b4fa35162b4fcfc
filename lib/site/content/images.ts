import type { MimeBundle } from '../../notebook/display/display.js';
import { dataUrl } from '../../notebook/display/html.js';

/** In the order of JupyterLab's preference. */
const TYPES = ['image/svg+xml', 'image/png', 'image/jpeg', 'image/gif', 'image/webp', 'image/bmp', 'image/avif'];

/** The image in an output or an attachment, with a data: address. Notebooks store SVG as text, the rest in base64. */
export function imageIn(data: MimeBundle): { type: string; url: string } | undefined {
  const type = TYPES.find((candidate) => typeof data[candidate] === 'string' && data[candidate] !== '');
  if (!type) return undefined;
  const content = String(data[type]);
  return { type, url: content.includes('<') ? svgUrl(content) : base64Url(type, content) };
}

export function base64Url(type: string, base64: string): string {
  return `data:${type};base64,${base64.replace(/[^A-Za-z\d+/=]/g, '')}`;
}

/** As an image, a drawing can run no script and make no request. It then needs the namespaces that HTML implies. */
export function svgUrl(svg: string): string {
  const namespaces = { xmlns: 'http://www.w3.org/2000/svg', 'xmlns:xlink': 'http://www.w3.org/1999/xlink' };
  const whole = svg.trim().replace(/<svg(?=[\s>/])([^>]*)/, (_, attributes: string) => {
    const missing = Object.entries(namespaces).filter(([name]) => !new RegExp(`\\s${name}\\s*=`).test(attributes));
    return `<svg${missing.map(([name, address]) => ` ${name}="${address}"`).join('')}${attributes}`;
  });
  return dataUrl('image/svg+xml', whole);
}
