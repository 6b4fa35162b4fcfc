import { readNotebook } from '../../dist/notebook/running/ipynb.js';

export const TOUCH = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

/** What a reader does on a live page. Cells are numbered as the page numbers them. */
export function readerOf(page, hasTouch = false) {
  page.setDefaultTimeout(280_000);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const press = (name) => (hasTouch ? button(name).tap() : button(name).click());
  const editor = (number) => page.getByRole('textbox', { name: `Code of cell ${number}`, exact: true });
  const cell = (number) => page.locator('.cell', { has: page.locator(`[aria-label="Code of cell ${number}"]`) });
  const box = (name) => page.locator(`[data-name=${name}]`);
  const idle = () => page.locator('.live-bar [aria-disabled=true]').waitFor();
  const start = async (number, source) => {
    if (source !== undefined) await editor(number).fill(source);
    await press(`Run cell ${number}`);
  };
  const output = async (number) => (await cell(number).locator('.cell-outputs').innerText()).trim();
  const finished = (number) => idle().then(() => output(number));
  const run = (number, source) => start(number, source).then(() => finished(number));
  const isFaded = (number) =>
    cell(number)
      .locator('.cell-outputs')
      .evaluate((outputs) => getComputedStyle(outputs).opacity !== '1');
  const downloadOf = async (action) => (await Promise.all([page.waitForEvent('download'), action()]))[0];
  const downloaded = async () => readNotebook(await (await downloadOf(() => press('Download'))).path());
  return {
    page,
    button,
    press,
    editor,
    cell,
    box,
    idle,
    start,
    output,
    finished,
    run,
    isFaded,
    downloadOf,
    downloaded,
  };
}
