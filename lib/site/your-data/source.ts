import { byId } from '../forms/dom.js';

/** Waits for a pause in typing, so that half a number is not taken for a slip. */
const TYPING_MILLISECONDS = 500;
/** A browser takes seconds to lay out much more text than this in a box. */
const MOST_IN_BOX = 200_000;

/** Calls back whenever the table is replaced or, with `isEdit`, changed by typing. */
export function watchSource(onChange: (isEdit: boolean) => void): {
  current(): string | File;
  /** The control that holds it. */
  box(): HTMLElement;
  paste(text: string): void;
} {
  const [form, pasted, picker] = [byId('rules'), byId<HTMLTextAreaElement>('pasted'), byId<HTMLInputElement>('file')];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const take = (): void => {
    clearTimeout(timer);
    if (picker.files?.length) pasted.value = '';
    onChange(false);
  };
  const takeFile = (file: File): void => {
    const one = new DataTransfer();
    one.items.add(file);
    picker.files = one.files;
    take();
  };

  pasted.addEventListener('input', (event) => {
    const hadFile = picker.value !== '';
    picker.value = '';
    clearTimeout(timer);
    if (hadFile || /^insertFrom/.test((event as InputEvent).inputType)) take();
    else timer = setTimeout(() => onChange(true), TYPING_MILLISECONDS);
  });
  pasted.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text.length <= MOST_IN_BOX) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = pasted;
    takeFile(new File([value.slice(0, selectionStart), text, value.slice(selectionEnd)], 'pasted-table.txt'));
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
    takeFile((event.dataTransfer as DataTransfer).files[0]);
  });

  return {
    current: () => picker.files?.[0] ?? pasted.value,
    box: () => (picker.files?.length ? picker : pasted),
    paste(text) {
      picker.value = '';
      pasted.value = text;
    },
  };
}
