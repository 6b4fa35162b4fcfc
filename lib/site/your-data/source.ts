import type { TableSource } from '../../data/read-table.js';
import { byId } from '../forms/dom.js';

/** Waits for a pause in typing, so that half a number is not taken for a slip. */
const TYPING_MILLISECONDS = 500;

/** Calls back whenever the table is replaced or, with `isEdit`, changed by typing. */
export function watchSource(onChange: (isEdit: boolean) => void): {
  current(): TableSource;
  paste(text: string): void;
} {
  const [form, pasted, picker] = [byId('rules'), byId<HTMLTextAreaElement>('pasted'), byId<HTMLInputElement>('file')];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const take = (): void => {
    clearTimeout(timer);
    onChange(false);
  };

  pasted.addEventListener('input', (event) => {
    picker.value = '';
    clearTimeout(timer);
    if (/^insertFrom/.test((event as InputEvent).inputType)) take();
    else timer = setTimeout(() => onChange(true), TYPING_MILLISECONDS);
  });
  form.addEventListener('submit', () => clearTimeout(timer));
  picker.addEventListener('change', take);
  // Choosing the same file again, once it is corrected, counts as a cancellation.
  picker.addEventListener('cancel', () => picker.files?.length && onChange(true));

  // Anywhere on the page, since a browser would otherwise leave it to show the file.
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;
  document.addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    form.classList.add('dropping');
  });
  document.addEventListener('dragleave', () => form.classList.remove('dropping'));
  document.addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    form.classList.remove('dropping');
    const first = new DataTransfer();
    first.items.add((event.dataTransfer as DataTransfer).files[0]);
    picker.files = first.files;
    take();
  });

  return {
    current: () => picker.files?.[0] ?? pasted.value,
    paste(text) {
      picker.value = '';
      pasted.value = text;
    },
  };
}
