import type { Output } from '../../../notebook/running/ipynb-types.js';
import { outputHtml } from '../../content/output-html.js';
import { element } from '../../forms/dom.js';
import { typesetLater } from './maths.js';

const MILLISECONDS_BETWEEN_DRAWS = 100;

/** What is shown under one cell. What was there stays, faded, until the new run has something to put in its place. */
export class OutputArea {
  private frames: HTMLElement[] = [];
  private firstChanged = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `area` already shows `outputs`. */
  constructor(
    private readonly area: HTMLElement,
    public outputs: Output[],
  ) {}

  begin(): void {
    clearTimeout(this.timer);
    [this.outputs, this.frames, this.firstChanged, this.timer] = [[], [], 0, undefined];
    this.area.classList.add('earlier');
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

  private draw(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.frames.length === 0) clearFigures(this.area);
    this.area.classList.remove('earlier');
    for (; this.firstChanged < this.outputs.length; this.firstChanged++) {
      this.frames[this.firstChanged] ??= this.area.appendChild(element('div'));
      const frame = this.frames[this.firstChanged];
      frame.innerHTML = outputHtml(this.outputs[this.firstChanged]);
      void typesetLater(frame);
    }
  }
}

/** Empties an element. Plotly would otherwise keep each figure's listeners and WebGL context. */
export function clearFigures(holder: HTMLElement): void {
  for (const plot of holder.querySelectorAll('monopoly-figure > .js-plotly-plot')) Object(window).Plotly.purge(plot);
  holder.replaceChildren();
}
