import { FONT, GRID } from '../../../charts/drawing/style.js';
import { plotly, plotlyLoaded } from '../../../notebook/browser/plotly.js';

/** Scatter traces only, and as many in every picture of one plot: those Plotly can move without drawing the axes again. */
export interface Picture {
  traces: object[];
  x: object;
  y: object;
  /** What it shows, in words. */
  alt: string;
}

export const MARGIN = { l: 58, r: 18, t: 8, b: 40 };
const AXIS = { gridcolor: GRID, zerolinecolor: '#999999', fixedrange: true, ticklabelstandoff: 3 };
const AT_ONCE = { transition: { duration: 0 }, frame: { duration: 0, redraw: false }, mode: 'immediate' };

const ready = plotlyLoaded();

/** A Plotly plot that fills `view`, and shows the latest picture that it was given. */
export class MovingPlot {
  private readonly view: HTMLElement;
  /** Kept, since asking the page for it would lay the page out in every frame. */
  private size = { width: 0, height: 0 };
  private readonly plot = document.createElement('div');
  private picture: Picture | undefined;
  private layoutShown = '';
  private isAsked = false;
  private drawn: Promise<unknown> | undefined;

  constructor(view: HTMLElement) {
    this.view = view;
    view.append(this.plot);
    new ResizeObserver(() => {
      this.size = { width: view.clientWidth, height: view.clientHeight };
      this.redraw();
    }).observe(view);
    void ready.then(() => {
      this.drawn = Promise.resolve();
      this.redraw();
    });
  }

  /** Settles when it is drawn, or at once while Plotly is on its way. */
  show(picture: Picture): Promise<unknown> | undefined {
    this.picture = picture;
    this.view.setAttribute('aria-label', picture.alt);
    return this.redraw();
  }

  private redraw(): Promise<unknown> | undefined {
    if (this.isAsked || !this.drawn) return this.drawn;
    this.isAsked = true;
    this.drawn = this.drawn.then(() => this.draw()).catch(reportError);
    return this.drawn;
  }

  private draw(): Promise<unknown> | undefined {
    this.isAsked = false;
    const { width, height } = this.size;
    if (!this.picture || width === 0) return undefined;
    const { traces: data, x, y } = this.picture;
    const [xaxis, yaxis] = [x, y].map((axis) => ({ ...AXIS, ...axis }));
    const layout = { width, height, font: FONT, margin: MARGIN, showlegend: false, xaxis, yaxis };
    const [before, now] = [this.layoutShown, JSON.stringify(layout)];
    this.layoutShown = now;
    if (now === before) return plotly().animate(this.plot, { data }, AT_ONCE);
    return plotly().react(this.plot, data, JSON.parse(now), { staticPlot: true });
  }
}
