import { hasDrafts, linkInAddress, noted } from './arrival.js';

const FAILED =
  'The part of the page that runs the notebook did not load, so these are the published results, whatever values you gave. Check your connection, and press again.';

const loading = new Map<string, Promise<void>>();

/** Loads a script, unless the page has it already. One that failed may be tried again. */
export function loadScript(src: string): Promise<void> {
  const isOnPage = [...document.scripts].some((script) => script.getAttribute('src') === src);
  if (!isOnPage) {
    const script = Object.assign(document.createElement('script'), { src, async: false });
    const loaded = new Promise<void>((resolve, reject) => {
      script.onload = () => resolve();
      script.onerror = () => {
        script.remove();
        reject(new Error(`${src} could not be loaded`));
      };
    });
    loading.set(src, loaded);
    document.head.append(script);
  }
  return loading.get(src) ?? Promise.resolve();
}

/** Nothing of a live page is fetched until the reader turns to it, or brings a link or earlier changes. */
export function offerLive(): void {
  const edit = document.querySelector<HTMLButtonElement>('.tools #go-live[data-scripts]');
  if (!edit) return;
  const scripts = String(edit.dataset.scripts).split(' ');
  const untilLive = new AbortController();
  const { signal } = untilLive;
  const parsed = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  const load = async (): Promise<void> => {
    // Some of the scripts may be further down the page.
    await parsed;
    await Promise.all(scripts.slice(0, -1).map(loadScript));
    await loadScript(scripts[scripts.length - 1]);
    untilLive.abort();
    failure.remove();
    document.body.classList.remove('awaits-values');
  };
  /** The published results are not those of the values that the reader has typed or brought. */
  const fade = (): void => document.body.classList.add('awaits-values');
  const failure = Object.assign(document.createElement('p'), {
    className: 'fault',
    role: 'alert',
    textContent: FAILED,
  });
  /** Loads, with a word on `button`. True if the page has gone live, and this press was not a repeated one. */
  const loadFor = async (button: HTMLElement): Promise<boolean> => {
    if (button.ariaBusy) return false;
    const { textContent } = button;
    Object.assign(button, { textContent: 'Loading…', ariaBusy: 'true' });
    await load().catch(() => {
      (button.closest('.tools') ?? button).after(failure);
      failure.scrollIntoView({ block: 'nearest' });
    });
    Object.assign(button, { textContent, ariaBusy: null });
    return signal.aborted;
  };
  const pressAgain = async (button: HTMLElement): Promise<unknown> => (await loadFor(button)) && button.click();
  const follow = (): void => {
    const hasLink = linkInAddress() || noted().link;
    if (hasLink) fade();
    if (hasLink || hasDrafts()) void loadFor(edit);
  };

  edit.addEventListener('click', () => pressAgain(edit), { signal });
  for (const form of document.querySelectorAll('form.parameters')) {
    const submit = (event: Event): void => {
      event.preventDefault();
      void pressAgain(form.querySelector('button') as HTMLElement);
    };
    form.addEventListener('submit', submit, { signal });
    form.addEventListener('input', fade, { signal });
    // The engine is then there by the time that a value has been typed.
    for (const type of ['focusin', 'input']) form.addEventListener(type, () => load().catch(() => {}), { signal });
  }
  addEventListener('hashchange', follow, { signal });
  if ('atOnce' in edit.dataset) void loadFor(edit);
  else follow();
}
