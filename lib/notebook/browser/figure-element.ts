import type { Figure } from '../../charts/figure.js';
import { fitToWidth } from '../../charts/fitting/fit.js';
import { PLOT_CONFIG } from '../display/plot-config.js';

declare const Plotly: Record<string, (plot: HTMLElement, ...args: unknown[]) => Promise<unknown>>;

interface Slider {
  active?: number;
  steps?: { method?: string; args?: unknown[] }[];
}

const DEFAULT_HEIGHT = 450;

/** Paper gets the static image, which scales to the page. */
const STYLE = `
monopoly-figure { display: block; }
monopoly-figure > div { overflow: hidden; }
@media screen { monopoly-figure[interactive] > :is(img, p) { display: none; } }
@media print { monopoly-figure:has(> img) > div { display: none; } }`;

/**
 * Turns the markup of figure-html.ts into a Plotly plot that follows its width. As a custom element it also works in
 * JupyterLab, which attaches and detaches outputs as it pleases.
 */
class FigureElement extends HTMLElement {
  readonly #plot: HTMLElement & { layout?: { sliders?: Slider[] } } = document.createElement('div');
  readonly #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#draw()));
  #width = 0;

  connectedCallback(): void {
    this.#observer.observe(this);
  }

  disconnectedCallback(): void {
    this.#observer.disconnect();
  }

  async #draw(): Promise<void> {
    const width = this.clientWidth;
    if (width === 0 || width === this.#width) return;
    this.#width = width;
    const figure: Figure = JSON.parse(this.querySelector('script')?.textContent ?? '');
    const { data, layout } = fitToWidth(figure, width);
    const positions = this.#plot.layout?.sliders?.map(({ active }) => active) ?? [];
    this.#plot.setAttribute('role', 'figure');
    this.#plot.setAttribute('aria-label', figure.alt ?? '');
    if (!this.#plot.isConnected) this.append(this.#plot);
    // A fixed uirevision keeps the reader's zoom and hidden traces through a change of width.
    const sized = { height: DEFAULT_HEIGHT, ...layout, width, uirevision: 'kept' };
    await Plotly.react(this.#plot, { data, layout: sized, config: PLOT_CONFIG });
    this.toggleAttribute('interactive', true);
    await this.#moveSliders(positions);
  }

  /** Drawing afresh puts sliders back to their start. This returns them to where the reader left them. */
  async #moveSliders(positions: (number | undefined)[]): Promise<void> {
    for (const [index, active = 0] of positions.entries()) {
      const slider = this.#plot.layout?.sliders?.[index];
      if (!slider || (slider.active ?? 0) === active) continue;
      const { method = 'restyle', args = [] } = slider.steps?.[active] ?? {};
      await Plotly[method]?.(this.#plot, ...args);
      await Plotly.relayout(this.#plot, `sliders[${index}].active`, active);
    }
  }
}

if ('Plotly' in window) {
  document.head.append(Object.assign(document.createElement('style'), { textContent: STYLE }));
  customElements.define('monopoly-figure', FigureElement);
}
