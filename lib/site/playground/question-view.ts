import { capitalised } from '../../charts/wording/format.js';
import type { AnyResult } from '../../game/result.js';
import type { Model, ModelTypes } from '../../models/model.js';
import { bidForm, tradeForm } from './deal-forms.js';
import { button, element } from './dom.js';
import { dollars } from './outcome.js';

/** Beyond its `choices`, a question may allow any bid up to `most`, or an offer of a trade. */
type Pending = ModelTypes['pending'] & { most?: number; offersLeft?: number };

const DOUBLE_CLICK_MS = 500;
let lastClick = Number.NEGATIVE_INFINITY;
/** A player who has just built is likely to build again, so that list stays open. */
let lastType: unknown;

export function questionView(
  model: Model,
  game: AnyResult,
  pending: Pending,
  choose: (choice: unknown) => void,
): HTMLElement {
  const nameOf = (seat: number): string => `Player ${seat}`;
  const buttonFor = (choice: unknown, look = ''): HTMLElement => {
    const press = (): void => {
      lastType = Object(choice).type;
      choose(choice);
    };
    const made = button(model.asking?.choice(choice, nameOf) ?? String(choice), press, look);
    made.setAttribute('aria-describedby', 'question');
    return made;
  };

  // There can be dozens of actions on deeds, so each type of them is folded into a list.
  const onDeeds = pending.choices.filter((choice) => 'square' in Object(choice)) as { type: string }[];
  const plain = pending.choices.filter((choice) => !('square' in Object(choice)));
  const lists = [...new Set(onDeeds.map(({ type }) => type))].map((type) => {
    const buttons = onDeeds.filter((choice) => choice.type === type).map((choice) => buttonFor(choice, 'quiet'));
    const list = element(
      'details',
      {},
      element('summary', {}, `${capitalised(type)} (${buttons.length})`),
      row(buttons),
    );
    list.open = plain.length === 0 || type === lastType;
    return list;
  });

  const asked = model.asking?.question(pending, nameOf) ?? '';
  const cash = dollars(game.players[pending.seat].balance);
  const view = element(
    'div',
    { class: 'question' },
    element('p', { id: 'question' }, `${nameOf(pending.seat)}, you have ${cash}. ${asked}`),
    row(plain.map((choice) => buttonFor(choice))),
    pending.most ? bidForm(pending.most, choose) : '',
    ...lists,
    pending.offersLeft ? tradeForm(model, game, pending.seat, choose) : '',
  );
  takeOnePress(view);
  return view;
}

/** The next question appears under the pointer and takes the focus, so one gesture must not answer it too. */
function takeOnePress(view: HTMLElement): void {
  const buttons = [...view.querySelectorAll('button')];
  const wait = lastClick + DOUBLE_CLICK_MS - performance.now();
  if (wait > 0) {
    for (const each of buttons) each.ariaDisabled = 'true';
    setTimeout(() => buttons.map((each) => each.removeAttribute('aria-disabled')), wait);
  }
  const onClick = (event: MouseEvent): void => {
    const pressed = buttons.find((each) => each === event.target);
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

export function focusQuestion(): void {
  document.querySelector<HTMLElement>('.question button')?.focus();
}

function row(buttons: HTMLElement[]): HTMLElement {
  return element('p', { class: 'actions' }, ...buttons);
}
