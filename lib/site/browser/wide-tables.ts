/** Past these, labelled rows would be harder to read than a table that scrolls. */
const MOST_STACKED_COLUMNS = 12;
const WIDEST_STACKED_PIXELS = 600;

/** Keeps every column of every table in sight or announced, also in tables that scripts add later. */
export function fitTables(): void {
  const frames = document.getElementsByClassName('scrolls');
  const widths = new WeakMap<Element, number>();
  const seen = new WeakSet<Element>();
  // On the next frame, because fitting changes the very size that is being observed.
  const resizes = new ResizeObserver((changes) =>
    requestAnimationFrame(() => refit(changes.map(({ target }) => target))),
  );
  const refit = (some: Iterable<Element>): void => {
    for (const frame of some) {
      const table = frame.querySelector<HTMLTableElement>(':scope > table');
      if (!table || widths.get(table) === frame.clientWidth) continue;
      widths.set(table, frame.clientWidth);
      fitTable(frame, table);
    }
  };
  const fitNew = (): void => {
    const added = [...frames].filter(({ firstElementChild: table }) => table && !seen.has(table));
    for (const frame of added) {
      seen.add(frame.firstElementChild as Element);
      resizes.observe(frame);
    }
    refit(added);
  };
  fitNew();
  new MutationObserver(fitNew).observe(document.body, { childList: true, subtree: true });
}

function fitTable(frame: Element, table: HTMLTableElement): void {
  frame.classList.remove('stacked', 'overflows');
  if (frame.scrollWidth <= frame.clientWidth + 1) return;
  const [head, ...rows] = table.rows;
  const labels = [...(head?.cells ?? [])].map(({ textContent }) => textContent.trim());
  const canStack =
    frame.clientWidth <= WIDEST_STACKED_PIXELS &&
    table.tHead?.rows.length === 1 &&
    labels.length <= MOST_STACKED_COLUMNS &&
    rows.length > 0 &&
    rows.every(({ cells }) => cells.length === labels.length);
  frame.classList.add(canStack ? 'stacked' : 'overflows');
  if (!canStack) return;
  for (const { cells } of rows) {
    for (const [column, cell] of [...cells].entries()) cell.dataset.label = labels[column];
  }
}
