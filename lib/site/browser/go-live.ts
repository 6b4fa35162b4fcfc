const loading = new Map<string, Promise<void>>();

/** Loads a script, unless the page has it already. One that failed may be tried again. */
export function loadScript(src: string): Promise<void> {
  const isOnPage = [...document.scripts].some((script) => script.getAttribute('src') === src);
  if (!isOnPage) {
    const script = Object.assign(document.createElement('script'), { src });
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

/** Nothing of a live page is fetched until the reader asks for it. */
export function offerLive(): void {
  const button = document.querySelector<HTMLButtonElement>('.tools #go-live');
  button?.addEventListener('click', async () => {
    button.textContent = 'Loading…';
    try {
      for (const src of String(button.dataset.scripts).split(' ')) await loadScript(src);
    } catch {
      button.textContent = 'It did not load. Try again';
    }
  });
}
