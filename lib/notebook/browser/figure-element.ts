import type { Figure } from '../../charts/figure.js';
import { fitToSize } from '../../charts/fitting/fit.js';
import type { Layout } from '../../charts/fitting/fit-layout.js';
import { PLOT_CONFIG } from '../display/plot-config.js';
import { followZoom } from './log-ticks.js';
import { hoverNearestLine } from './nearest-line.js';
import { type Plot, plotly, plotlyLoaded } from './plotly.js';
import { keyboardSliders, moveSlider } from './sliders.js';

/**
 * The toolbar has a strip of its own above the title. With no mouse, Plotly would show it all the time, so it goes.
 * Paper gets the static image, which scales to the page.
 */
const STYLE = `
monopoly-figure { display: block; position: relative; --strip: 24px; }
monopoly-figure > div { overflow: hidden; padding-top: var(--strip); background: #fff; }
monopoly-figure .modebar-container { top: calc(-1 * var(--strip)) !important; }
monopoly-figure > input { position: absolute; bottom: 0; width: 1px; height: 1px; margin: 0; opacity: 0; }
monopoly-figure:has(> input:focus-visible) .slider-grip-rect { stroke: #0072b2 !important; stroke-width: 4px !important; }
@media (hover: none) {
  monopoly-figure { --strip: 0px; }
  monopoly-figure .modebar-container { display: none; }
}
@media screen {
  monopoly-figure[sized] { height: calc(var(--height) + var(--strip)); overflow: hidden; }
  monopoly-figure[sized] > img { width: 100%; min-width: 0; height: 100%; object-fit: contain; object-position: left bottom; }
  monopoly-figure[interactive] > :is(img, p) { display: none; }
}
@media print { monopoly-figure:has(> img) > div { display: none; } }`;

const ready = plotlyLoaded();

/**
 * Turns the markup of figure-html.ts into a Plotly plot that follows its width. As a custom element it also works in
 * JupyterLab, which attaches and detaches outputs as it pleases.
 */
class FigureElement extends HTMLElement {
  readonly #plot = document.createElement('div') as HTMLElement as Plot;
  readonly #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
  #fitted: Figure | undefined;
  #drawn = ready;

  connectedCallback(): void {
    this.#fit();
    this.#observer.observe(this);
  }

  disconnectedCallback(): void {
    this.#observer.disconnect();
  }

  /** Takes its final height at once, so that the page does not move when Plotly arrives. */
  #fit(): void {
    const [width, json] = [this.clientWidth, this.querySelector('script')?.textContent];
    if (width === 0 || width === this.#fitted?.layout.width || !json) return;
    const fitted = fitToSize(JSON.parse(json), width);
    this.#fitted = fitted;
    this.style.setProperty('--height', `${fitted.layout.height}px`);
    this.toggleAttribute('sized', true);
    this.#drawn = this.#drawn.then(() => (fitted === this.#fitted ? this.#draw(fitted) : undefined)).catch(reportError);
  }

  async #draw({ data, layout, alt = '' }: Figure): Promise<void> {
    const plot = this.#plot;
    const positions = plot.layout?.sliders?.map(({ active = 0 }) => active) ?? [];
    if (plot.parentNode !== this) this.append(plot);
    // A fixed uirevision keeps the reader's zoom and hidden traces through a change of width.
    await plotly().react(plot, {
      data,
      layout: { ...structuredClone(layout), uirevision: 'kept' },
      config: PLOT_CONFIG,
    });
    if (!this.hasAttribute('interactive')) this.#wire(alt);
    this.toggleAttribute('interactive', true);
    // Drawing afresh puts sliders back to their start.
    for (const [index, step] of positions.entries()) await moveSlider(plot, index, step);
    await followZoom(plot, layout);
  }

  #wire(alt: string): void {
    const plot = this.#plot;
    plot.setAttribute('role', 'figure');
    plot.setAttribute('aria-label', alt);
    plot.on('plotly_beforehover', (event: MouseEvent) => hoverNearestLine(plot, event));
    plot.on('plotly_relayout', () => followZoom(plot, this.#fitted?.layout as Layout));
    // Kept from Plotly, a swipe scrolls the page. A tap still reaches it, as a mouse's move and click.
    const keepSwipe = (event: Event): void => {
      if ((event.target as Element).closest('.draglayer')) event.stopPropagation();
    };
    plot.addEventListener('touchstart', keepSwipe, { capture: true, passive: true });
    this.append(...keyboardSliders(plot));
  }
}

document.head.append(Object.assign(document.createElement('style'), { textContent: STYLE }));
customElements.define('monopoly-figure', FigureElement);
