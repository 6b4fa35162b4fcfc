import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { Window } from 'happy-dom';
import { localBox, pageBox, straightPathEnds } from './svg-geometry.js';

/** A DOM with the two things that Plotly needs and happy-dom lacks: geometry, and a canvas for heat maps. */
export function headlessWindow(): Window {
  const window = new Window({
    settings: { enableJavaScriptEvaluation: true, suppressInsecureJavaScriptEnvironmentWarning: true },
  });
  addGeometry(window);
  addCanvas(window);
  return window;
}

function addGeometry(window: Window): void {
  Object.assign(window.SVGGraphicsElement.prototype, {
    getBoundingClientRect(this: Element) {
      return new window.DOMRect(...pageBox(this));
    },
    getBBox(this: Element) {
      return new window.DOMRect(...localBox(this));
    },
  });
  Object.assign(window.SVGTextElement.prototype, {
    getComputedTextLength(this: Element) {
      return localBox(this)[2];
    },
  });
  Object.assign(window.SVGPathElement.prototype, {
    getTotalLength(this: Element) {
      const [[x0, y0], [x1, y1]] = straightPathEnds(this);
      return Math.hypot(x1 - x0, y1 - y0);
    },
    getPointAtLength(this: SVGPathElement, length: number) {
      const [[x0, y0], [x1, y1]] = straightPathEnds(this);
      const share = length / this.getTotalLength() || 0;
      return { x: x0 + share * (x1 - x0), y: y0 + share * (y1 - y0) };
    },
  });
}

function addCanvas(window: Window): void {
  const canvases = new WeakMap<HTMLCanvasElement, Canvas>();
  const canvasOf = (element: HTMLCanvasElement): Canvas => {
    const canvas = canvases.get(element) ?? createCanvas(element.width, element.height);
    canvases.set(element, canvas);
    return canvas;
  };
  Object.assign(window.HTMLCanvasElement.prototype, {
    getContext(this: HTMLCanvasElement, kind: string) {
      return kind === '2d' ? canvasOf(this).getContext('2d') : null;
    },
    toDataURL(this: HTMLCanvasElement) {
      return canvasOf(this).toDataURL('image/png');
    },
  });
}
