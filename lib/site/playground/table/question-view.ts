import { money, withCommas } from '../../../input/text.js';
import { answerText } from '../../../models/choices/model.js';
import type { ModelTypes } from '../../../models/model.js';
import { official } from '../../../models/official/model.js';
import { button, buttonRow, element } from '../../forms/dom.js';
import { ruinsView } from './ending-view.js';
import { officialAnswers } from './official-answers.js';
import { takeOnePress } from './one-press.js';
import { deedCards, signedMoney, token } from './pieces.js';
import { type Question, voiceOf } from './story.js';
import type { Table } from './table.js';

/** The games whose answers need more than a row of buttons. */
const OWN_ANSWERS = new Map<object, typeof officialAnswers>([[official, officialAnswers]]);

export function questionView(table: Table, question: Question): HTMLElement {
  const { model, game, story, names, choose } = table;
  const { seat, choices } = game.pending as ModelTypes['pending'];
  const buttonFor = (choice: unknown, look = ''): HTMLElement => {
    const made = button(answerText(model, choice, voiceOf(names)), () => choose(choice), look);
    made.setAttribute('aria-describedby', 'question');
    return made;
  };
  const { first, rest } = OWN_ANSWERS.get(model)?.(table, buttonFor) ?? {
    first: [buttonRow(choices.map((choice) => buttonFor(choice)))],
    rest: [],
  };
  const { cash, hasAnswered } = story.news;
  const change = hasAnswered && cash !== 0 ? `, ${signedMoney(cash)} since your last answer` : '';
  const rules = hasAnswered ? [] : (model.declared.words.introduction ?? [model.about]);
  const view = element(
    'section',
    { class: 'question', 'aria-label': 'Your turn' },
    ...ruinsView(story.ruins),
    element('p', { class: 'when' }, token(seat), `Round ${withCommas(game.rounds)}${change}`),
    element('p', { id: 'question' }, `${names[seat]}, you have ${money(game.players[seat].balance)}. ${question.text}`),
    ...first,
    ...deedCards(table, question.squares),
    ...question.notes.map((note) => element('p', { class: 'note' }, note)),
    ...rest,
    rules.length > 0 ? element('p', { class: 'hint rules' }, rules.join(' ')) : '',
  );
  takeOnePress(view);
  return view;
}
