import { formatExact } from '../../charts/wording/format.js';
import { element } from './dom.js';

export interface Slider {
  input: HTMLInputElement;
  /** Moves it to the stop that is nearest to `value`, or to the middle if that is no number. */
  write(value: unknown): void;
}

/** A slider that rests only on `stops`, which rise, and need not be evenly spaced. */
export function sliderFor(id: string, label: string, stops: readonly number[], onMove: (stop: number) => void): Slider {
  const input = element('input', { id, type: 'range', min: '0', max: String(stops.length - 1), 'aria-label': label });
  const write = (value: unknown): void => {
    const gaps = stops.map((stop) => Math.abs(stop - Number(value)));
    input.valueAsNumber = typeof value === 'number' ? gaps.indexOf(Math.min(...gaps)) : Math.floor(stops.length / 2);
    input.setAttribute('aria-valuetext', typeof value === 'number' ? formatExact(value) : String(value));
  };
  input.addEventListener('input', () => {
    const stop = stops[input.valueAsNumber];
    write(stop);
    onMove(stop);
  });
  return { input, write };
}
