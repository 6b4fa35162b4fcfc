import { type Plot, plotly } from './plotly.js';

/** Plotly's sliders take no keys, so each gets an unseen range input that moves it. */
export function keyboardSliders(plot: Plot): HTMLInputElement[] {
  return (plot.layout.sliders ?? []).map(({ steps = [], currentvalue }, index) => {
    const input = Object.assign(document.createElement('input'), { type: 'range', max: String(steps.length - 1) });
    const stand = (step = plot.layout.sliders?.[index].active ?? 0): void => {
      input.valueAsNumber = step;
      input.setAttribute('aria-valuetext', steps[step]?.label ?? String(step));
    };
    input.setAttribute('aria-label', currentvalue?.prefix?.trim() || 'Step');
    // A held key outruns the drawing, so only the latest step is drawn.
    let moving = Promise.resolve();
    input.addEventListener('input', () => {
      stand(input.valueAsNumber);
      moving = moving.then(() => moveSlider(plot, index, input.valueAsNumber));
    });
    plot.on('plotly_sliderchange', ({ interaction }: { interaction: boolean }) => interaction && stand());
    // Keys carry on from where the pointer left off.
    plot.on('plotly_sliderend', ({ slider }: { slider: { _index: number } }) => {
      if (slider._index === index) input.focus({ preventScroll: true });
    });
    // JupyterLab would take these keys to move between cells. Its other shortcuts still work.
    input.addEventListener('keydown', (event) => /^(Arrow|Page|Home|End)/.test(event.key) && event.stopPropagation());
    stand();
    return input;
  });
}

export async function moveSlider(plot: Plot, index: number, step: number): Promise<void> {
  const slider = plot.layout.sliders?.[index];
  if (!slider || (slider.active ?? 0) === step) return;
  const { method = 'restyle', args = [] } = slider.steps?.[step] ?? {};
  await plotly()[method]?.(plot, ...args);
  await plotly().relayout(plot, `sliders[${index}].active`, step);
}
