import { stored } from './stored.js';

const CHOICE = 'monopoly-lab:show-code';
const FOLDS = `monopoly-lab:folds:${location.pathname}`;

/** "Show code" holds for every notebook and every visit. Single folds last through a reload, so that the place does. */
export function rememberFolds(): void {
  const box = document.querySelector<HTMLInputElement>('.tools #show-code');
  if (!box) return;
  const apply = (): void => {
    for (const code of document.querySelectorAll<HTMLDetailsElement>('.cell details.code')) code.open = box.checked;
  };
  const choice = stored(() => localStorage.getItem(CHOICE));
  if (choice) box.checked = choice === 'true';
  apply();
  box.addEventListener('change', () => {
    apply();
    stored(() => localStorage.setItem(CHOICE, String(box.checked)));
  });

  const folds = [...document.querySelectorAll<HTMLDetailsElement>('main details')];
  const state = (): string => [box.checked, ...folds.map(({ open }) => open)].map(Number).join('');
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const left = arrival?.type === 'navigate' ? undefined : stored(() => sessionStorage.getItem(FOLDS));
  if (left?.length === state().length && left[0] === state()[0]) {
    for (const [index, fold] of folds.entries()) fold.open = left[index + 1] === '1';
  }
  addEventListener('pagehide', () => stored(() => sessionStorage.setItem(FOLDS, state())));
}
