import type { AnyResult } from '../../../game/result.js';
import { InputError } from '../../../input/input-error.js';
import { withCommas } from '../../../input/text.js';
import { field, wholeNumber } from '../../../input/validate.js';
import type { PlayerResult } from '../../../models/match.js';
import type { Model } from '../../../models/model.js';
import type { Goods, OfficialAction } from '../../../models/official/actions.js';
import { element, menu, tickBox } from '../../forms/dom.js';
import { entryFor } from '../../forms/entries.js';
import { deedName } from './holdings.js';

// The two kinds of answer that a question cannot list.

type Choose = (action: OfficialAction) => void;

interface Part<Value> {
  view: HTMLElement;
  read(): Value;
}

export function bidForm(most: number, choose: Choose): HTMLElement {
  const amount = cashBox('bid', 'Another amount', most, undefined);
  return dealForm([amount.view], 'Bid this amount', () => choose({ type: 'bid', amount: amount.read() }));
}

export function tradeForm(model: Model, game: AnyResult, seat: number, choose: Choose): HTMLElement {
  const others = game.players.filter(({ id, bankruptIn }) => id !== seat && bankruptIn === null);
  const partner = menu(
    'partner',
    others.map(({ id }) => [String(id), `Player ${id}`]),
  );
  const goodsOf = (side: string, player: PlayerResult): Part<Goods> =>
    goodsPart(side, player, (square) => deedName(model, game, square));
  const give = goodsOf('give', game.players[seat]);
  let take = goodsOf('get', others[0]);
  partner.addEventListener('change', () => {
    const next = goodsOf('get', others[partner.selectedIndex]);
    take.view.replaceWith(next.view);
    take = next;
  });
  const parts = [
    element('p', {}, element('label', { for: partner.id }, 'Trade with'), partner),
    element('div', { class: 'sides' }, give.view, take.view),
  ];
  const offer = (): void => choose({ type: 'offer', to: Number(partner.value), give: give.read(), take: take.read() });
  return element('details', {}, element('summary', {}, 'Offer a trade'), dealForm(parts, 'Make the offer', offer));
}

function goodsPart(side: string, player: PlayerResult, nameOf: (square: number) => string): Part<Goods> {
  const deeds = player.properties.map((item) => ({ item, ...tickBox(nameOf(item)) }));
  const cards = (player.jailCards ?? []).map((item) => ({ item, ...tickBox('A jail card') }));
  const cash = cashBox(`${side}-cash`, `Cash you ${side}`, player.balance, 0);
  const ticked = <Item>(all: { item: Item; box: HTMLInputElement }[]): Item[] =>
    all.filter(({ box }) => box.checked).map(({ item }) => item);
  const ticks = [...deeds, ...cards].map(({ view }) => view);
  return {
    view: element('fieldset', {}, element('legend', {}, `You ${side}`), ...ticks, cash.view),
    read: () => ({ deeds: ticked(deeds), jailCards: ticked(cards), cash: cash.read() }),
  };
}

function cashBox(id: string, label: string, most: number, fallback: number | undefined): Part<number> {
  const allows = `whole dollars from 0 to ${withCommas(most)}`;
  // The label stands as the key, so that errors name it.
  const { input, read } = entryFor(label, {
    schema: field(wholeNumber(0, most), allows, fallback),
    label,
    money: true,
  });
  input.id = id;
  return {
    view: element('p', {}, element('label', { for: id }, label), input),
    read() {
      const amount = read() ?? fallback;
      if (amount === undefined) throw new InputError(id, `Type ${allows}.`);
      return amount as number;
    },
  };
}

function dealForm(parts: HTMLElement[], action: string, send: () => void): HTMLElement {
  const error = element('p', { class: 'hint error', 'aria-live': 'assertive' });
  const form = element('form', { class: 'deal' }, ...parts, error, element('button', { class: 'quiet' }, action));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    error.textContent = '';
    try {
      send();
    } catch (fault) {
      if (!(fault instanceof InputError)) throw fault;
      error.textContent = fault.message;
    }
  });
  return form;
}
