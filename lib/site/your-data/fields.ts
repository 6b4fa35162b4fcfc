import { button, byId, element } from '../forms/dom.js';

/** Puts an error under the control with this id. False if the page has no place for one there. */
export function showFieldError(id: string, words: string): boolean {
  const place = document.getElementById(`${id}-error`);
  if (!place) return false;
  place.textContent = words;
  byId(id).setAttribute('aria-invalid', 'true');
  place.closest('details')?.setAttribute('open', '');
  place.closest('fieldset')?.removeAttribute('hidden');
  return true;
}

export function clearFieldErrors(): void {
  for (const place of byId('rules').querySelectorAll('[id$="-error"]')) place.replaceChildren();
  for (const control of byId('rules').querySelectorAll('[aria-invalid]')) control.removeAttribute('aria-invalid');
}

/** Something chosen, which a press removes. `verb` says so to those who cannot see its cross. */
export function chip(text: string, verb: string, onRemove: () => void): HTMLElement {
  const made = button(text, onRemove, 'quiet chip');
  made.append(element('span', { 'aria-hidden': 'true' }, ' ×'));
  made.setAttribute('aria-label', `${verb}: ${text}`);
  return made;
}
