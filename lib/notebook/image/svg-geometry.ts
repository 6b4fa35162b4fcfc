/** Where SVG elements lie, as far as Plotly asks in order to lay out labels, legends and arrows. */
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { OWN_FONT, OWN_FONT_FILES } from './fonts.js';

type Point = [x: number, y: number];
type Box = [x: number, y: number, width: number, height: number];

for (const file of OWN_FONT_FILES) GlobalFonts.registerFromPath(file, OWN_FONT);
const ruler = createCanvas(1, 1).getContext('2d');
/** In ems. */
const ASCENT = 0.9;
const TEXT_HEIGHT = 1.12;
const LINE_SPACING = 1.3;

/** The box around an element, in its own coordinates. */
export function localBox(element: Element): Box {
  return boxAround(outline(element));
}

/** The box around an element, in those of the whole drawing. */
export function pageBox(element: Element): Box {
  let points = outline(element);
  for (let frame: Element | null = element; frame; frame = frame.parentElement) points = transformed(points, frame);
  return boxAround(points);
}

/** The two ends of a path such as "M1,2L3,4", which is how Plotly draws an arrow. */
export function straightPathEnds(path: Element): [Point, Point] {
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = numbersIn(path.getAttribute('d') ?? '');
  return [
    [x0, y0],
    [x1, y1],
  ];
}

/** Corners of the text and rectangles within an element. Plotly knows the sizes of its other shapes. */
function outline(element: Element): Point[] {
  if ((element as SVGElement).style.display === 'none') return [];
  if (element.tagName === 'text') return element.textContent ? corners(textBox(element as SVGTextElement)) : [];
  if (element.tagName === 'rect') {
    return corners(['x', 'y', 'width', 'height'].map((name) => Number(element.getAttribute(name)) || 0) as Box);
  }
  return [...element.children].flatMap((child) => transformed(outline(child), child));
}

function textBox(text: SVGTextElement): Box {
  const { fontSize, fontFamily, fontWeight } = text.style;
  const size = Number.parseFloat(fontSize) || 12;
  const spans = [...text.querySelectorAll('tspan.line')];
  const lines = (spans.length > 0 ? spans : [text]).map((line) => line.textContent ?? '');
  const bold = fontWeight === 'bold' || Number(fontWeight) >= 600 || /font-weight:\s*bold/.test(text.innerHTML);
  ruler.font = `${bold ? 'bold ' : ''}${size}px ${fontFamily ? `${fontFamily}, ` : ''}${OWN_FONT}`;
  const width = Math.max(...lines.map((line) => ruler.measureText(line).width));
  const anchor = text.getAttribute('text-anchor');
  const dy = text.getAttribute('dy') ?? '0';
  return [
    Number(text.getAttribute('x')) - (anchor === 'middle' ? width / 2 : anchor === 'end' ? width : 0),
    Number(text.getAttribute('y')) + (Number.parseFloat(dy) || 0) * (dy.endsWith('em') ? size : 1) - size * ASCENT,
    width,
    size * (TEXT_HEIGHT + LINE_SPACING * (lines.length - 1)),
  ];
}

function transformed(points: Point[], element: Element): Point[] {
  const steps = [...(element.getAttribute('transform') ?? '').matchAll(/(\w+)\(([^)]*)\)/g)];
  return points.map((point) => steps.reduceRight((moved, [, name, args]) => move(moved, name, numbersIn(args)), point));
}

function move([x, y]: Point, name: string, args: number[]): Point {
  if (name === 'translate') return [x + args[0], y + (args[1] ?? 0)];
  if (name === 'scale') return [x * args[0], y * (args[1] ?? args[0])];
  if (name !== 'rotate') return [x, y];
  const [degrees, cx = 0, cy = 0] = args;
  const [cos, sin] = [Math.cos, Math.sin].map((f) => f((degrees * Math.PI) / 180));
  return [cx + (x - cx) * cos - (y - cy) * sin, cy + (x - cx) * sin + (y - cy) * cos];
}

function corners([x, y, width, height]: Box): Point[] {
  return [x, x + width].flatMap((across) => [y, y + height].map((down): Point => [across, down]));
}

function boxAround(points: Point[]): Box {
  if (points.length === 0) return [0, 0, 0, 0];
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return [x, y, Math.max(...xs) - x, Math.max(...ys) - y];
}

function numbersIn(text: string): number[] {
  return (text.match(/-?\d*\.?\d+(e[-+]?\d+)?/g) ?? []).map(Number);
}
