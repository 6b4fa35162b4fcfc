import type { Output } from '../../../notebook/running/ipynb-types.js';
import { outputHtml } from '../../content/output-html.js';
import { element } from '../../forms/dom.js';
import { typesetLater } from './maths.js';

const MILLISECONDS_BETWEEN_DRAWS = 100;

/** What is shown under one cell. What was there stays until the new run has something to put in its place. */
export class OutputArea {
  outputs: Output[] = [];
  private readonly saved: string;
  private frames: HTMLElement[] = [];
  private firstChanged = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly area: HTMLElement) {
    // A figure that has been drawn would be drawn twice if its markup were put back.
    const copy = document.implementation.createHTMLDocument().importNode(area, true);
    for (const figure of copy.querySelectorAll('monopoly-figure')) {
      figure.replaceChildren(...figure.querySelectorAll(':scope > :is(img, p, script)'));
      for (const name of figure.getAttributeNames()) figure.removeAttribute(name);
    }
    this.saved = copy.innerHTML;
  }

  begin(): void {
    this.forget();
    // The page below holds still while the outputs come back.
    this.area.style.minHeight = `${this.area.offsetHeight}px`;
  }

  add(output: Output): void {
    const last = this.outputs.at(-1);
    if (output.output_type === 'stream' && last?.output_type === 'stream' && last.name === output.name) {
      last.text += output.text;
    } else this.outputs.push(output);
    this.firstChanged = Math.min(this.firstChanged, this.outputs.length - 1);
    this.timer ??= setTimeout(() => this.draw(), MILLISECONDS_BETWEEN_DRAWS);
  }

  end(): void {
    this.draw();
    this.area.style.minHeight = '';
  }

  restore(): void {
    this.forget();
    this.area.style.minHeight = '';
    this.area.innerHTML = this.saved;
  }

  private forget(): void {
    clearTimeout(this.timer);
    [this.outputs, this.frames, this.firstChanged, this.timer] = [[], [], 0, undefined];
  }

  private draw(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.frames.length === 0) this.clear();
    for (; this.firstChanged < this.outputs.length; this.firstChanged++) {
      this.frames[this.firstChanged] ??= this.area.appendChild(element('div'));
      const frame = this.frames[this.firstChanged];
      frame.innerHTML = outputHtml(this.outputs[this.firstChanged]);
      typesetLater(frame);
    }
  }

  private clear(): void {
    // Plotly would otherwise keep each figure's listeners and WebGL context.
    for (const plot of this.area.querySelectorAll('.js-plotly-plot')) Object(window).Plotly.purge(plot);
    this.area.replaceChildren();
  }
}
