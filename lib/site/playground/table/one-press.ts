const DOUBLE_CLICK_MS = 500;
let lastClick = Number.NEGATIVE_INFINITY;

/** The next question appears under the pointer and takes the focus, so one gesture must not answer it too. */
export function takeOnePress(view: HTMLElement): void {
  const buttons = [...view.querySelectorAll('button')];
  const wait = lastClick + DOUBLE_CLICK_MS - performance.now();
  if (wait > 0) {
    for (const each of buttons) each.ariaDisabled = 'true';
    setTimeout(() => buttons.map((each) => each.removeAttribute('aria-disabled')), wait);
  }
  const onClick = (event: MouseEvent): void => {
    const pressed = buttons.find((each) => each.contains(event.target as Node));
    if (pressed && (pressed.ariaDisabled || event.detail > 1)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (pressed && event.detail === 1) lastClick = performance.now();
  };
  view.addEventListener('click', onClick, { capture: true });
  view.addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  });
}
