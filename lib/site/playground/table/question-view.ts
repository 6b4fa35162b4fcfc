import type { AnyResult } from '../../../game/result.js';
import { capitalised } from '../../../input/text.js';
import type { SeatedSpec } from '../../../models/choices/declaration.js';
import { answerText, type ChoiceModel, stateAfter } from '../../../models/choices/model.js';
import type { Voice } from '../../../models/choices/words.js';
import type { ModelTypes } from '../../../models/model.js';
import { official } from '../../../models/official/model.js';
import { button, buttonRow, element } from '../../forms/dom.js';
import { dollars } from '../outcome.js';
import { officialAnswers } from './official-answers.js';

const VOICE: Voice = { name: (seat) => `Player ${seat}`, stress: (text) => text };

/** The games whose answers need more than a row of buttons. */
const OWN_ANSWERS = new Map<object, typeof officialAnswers>([[official, officialAnswers]]);

const DOUBLE_CLICK_MS = 500;
let lastClick = Number.NEGATIVE_INFINITY;

export function questionView(
  model: ChoiceModel,
  game: AnyResult,
  pending: ModelTypes['pending'],
  choose: (choice: unknown) => void,
): HTMLElement {
  const buttonFor = (choice: unknown, look = ''): HTMLElement => {
    const made = button(answerText(model, choice, VOICE), () => choose(choice), look);
    made.setAttribute('aria-describedby', 'question');
    return made;
  };
  const answers = OWN_ANSWERS.get(model)?.(game, buttonFor, choose) ?? [
    buttonRow(pending.choices.map((choice) => buttonFor(choice))),
  ];
  const asked = model.declared.words.question(pending, VOICE, stateAfter(model, game.spec as SeatedSpec));
  const cash = dollars(game.players[pending.seat].balance);
  const view = element(
    'div',
    { class: 'question' },
    element('p', { id: 'question' }, `${VOICE.name(pending.seat)}, you have ${cash}. ${capitalised(asked)}`),
    ...answers,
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
