import { formatExact } from '../../charts/wording/format.js';
import { button, element } from './dom.js';

/** In frames a second. Most happens in the first rounds, so play starts slowly and gathers speed. */
const speedAt = (frame: number): number => Math.max(2.5, 0.45 * frame);
/** A reader who wants less motion gets this many still pictures, in place of a film. */
const STILLS = 8;
const STILL_MS = 1500;

/** Play, Pause, Step and a slider, which move through the frames of a game. */
export class Transport {
  readonly view: HTMLElement;
  frame = 0;
  private rounds = [0];
  /** The play under way, if any. */
  private playing: object | null = null;
  private readonly draw: () => unknown;
  private readonly playButton = button('Play', () => (this.playing ? this.pause() : void this.play()));
  private readonly slider = element('input', { id: 'round', type: 'range', min: '0', 'aria-label': 'Round' });
  private readonly label = element('span', { id: 'round-label' });

  /** `draw` shows the present frame. Play waits for any promise that it returns. */
  constructor(draw: () => unknown) {
    this.draw = draw;
    const jump = (frame: number): void => {
      this.pause();
      this.goTo(frame);
    };
    this.slider.addEventListener('input', () => jump(this.slider.valueAsNumber));
    const step = button('Step', () => jump((this.frame + 1) % this.rounds.length), 'quiet');
    this.view = element(
      'div',
      { class: 'transport' },
      this.playButton,
      step,
      element('label', {}, this.label, this.slider),
    );
  }

  /** Takes the round of each frame of a new game. It opens on the end, unless the reader `stays` in mid-game or has pressed Play. */
  load(rounds: number[], stays: boolean): unknown {
    const afresh = this.playing ? 0 : Number.POSITIVE_INFINITY;
    const round = stays && this.frame < this.rounds.length - 1 ? this.rounds[this.frame] : afresh;
    this.rounds = rounds;
    this.slider.max = String(rounds.length - 1);
    return this.goTo(rounds.filter((each) => each <= round).length - 1);
  }

  pause(): void {
    this.playing = null;
    this.playButton.textContent = 'Play';
  }

  private goTo(frame: number): unknown {
    this.frame = Math.min(frame, this.rounds.length - 1);
    this.slider.valueAsNumber = this.frame;
    const [round, last] = [this.rounds[this.frame], this.rounds[this.rounds.length - 1]].map(formatExact);
    this.label.textContent = `Round ${round} of ${last}`;
    this.slider.setAttribute('aria-valuetext', `${round} of ${last}`);
    return this.draw();
  }

  private async play(): Promise<void> {
    const mine = {};
    this.playing = mine;
    this.playButton.textContent = 'Pause';
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (this.frame === this.rounds.length - 1) await this.goTo(0);
    let [part, before] = [0, performance.now()];
    while (this.frame < this.rounds.length - 1) {
      await new Promise((resolve) => (isCalm ? setTimeout(resolve, STILL_MS) : requestAnimationFrame(resolve)));
      if (this.playing !== mine) return;
      const now = performance.now();
      // A hidden tab gets no frames, and should go on from where it was.
      const seconds = Math.min(0.25, (now - before) / 1000);
      before = now;
      part += isCalm ? Math.ceil((this.rounds.length - 1) / STILLS) : speedAt(this.frame) * seconds;
      const whole = Math.floor(part);
      part -= whole;
      if (whole > 0) await this.goTo(this.frame + whole);
    }
    if (this.playing === mine) this.pause();
  }
}
