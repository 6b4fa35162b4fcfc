import { InputError } from '../../../input/input-error.js';
import { counted, withCommas } from '../../../input/text.js';
import { field, wholeNumber } from '../../../input/validate.js';
import { stateAfter } from '../../../models/choices/model.js';
import type { PlayerResult } from '../../../models/match.js';
import type { Goods, Offer, OfficialAction } from '../../../models/official/actions.js';
import { whyIllegal } from '../../../models/official/machine/legal.js';
import { official } from '../../../models/official/model.js';
import type { OfficialPending } from '../../../models/official/pending.js';
import type { OfficialSpec } from '../../../models/official/spec/spec.js';
import type { OfficialState } from '../../../models/official/state.js';
import { consequences } from '../../../models/official/telling/deed-words.js';
import { element, menu, tickBox } from '../../forms/dom.js';
import { entryFor } from '../../forms/entries.js';
import { deedCards, deedName, placeOn, swatch } from './pieces.js';
import { voiceOf } from './story.js';
import type { Table } from './table.js';

// The two kinds of answer that a question cannot list.

interface Part<Value> {
  view: HTMLElement;
  read(): Value;
}

/** One side of a trade, whose deeds can be read even while its cash is mistyped. */
type Side = Part<Goods> & { deeds(): number[] };

const states = new WeakMap<Table, OfficialState>();

/** Most turns make no bid or offer, so the game is played again only for one that does. */
function stateOf(table: Table): OfficialState {
  if (!states.has(table)) states.set(table, stateAfter(official, table.game.spec as OfficialSpec));
  return states.get(table) as OfficialState;
}

export function bidForm(table: Table, most: number): HTMLElement {
  const amount = cashBox('bid', 'Another amount', most, undefined);
  const hint = element(
    'p',
    { class: 'hint' },
    'Bids are secret. The highest wins, but pays only enough to beat the next.',
  );
  return dealForm(table, [amount.view, hint], 'Bid this amount', () => ({ type: 'bid', amount: amount.read() }));
}

/** It opens on the offer that was `refused`, so that its maker can raise it. */
export function tradeForm(table: Table, refused: OfficialAction | undefined): HTMLElement {
  const { game, names } = table;
  const { seat, offersLeft } = game.pending as OfficialPending & { question: 'manage' };
  const kept = refused as Offer | undefined;
  const others = game.players.filter(({ id, bankruptIn }) => id !== seat && bankruptIn === null);
  const partner = menu(
    'partner',
    others.map(({ id }) => [String(id), names[id]]),
  );
  partner.value = String(kept?.to ?? others[0].id);
  const give = sideOf(table, 'give', game.players[seat], kept?.give);
  let take = sideOf(table, 'get', game.players[Number(partner.value)], kept?.take);
  partner.addEventListener('change', () => {
    const next = sideOf(table, 'get', game.players[Number(partner.value)]);
    take.view.replaceWith(next.view);
    take = next;
  });

  const effects = element('div', { 'aria-live': 'polite' });
  const cards = element('div');
  const preview = (): void => {
    const deal = { to: Number(partner.value), give: { deeds: give.deeds() }, take: { deeds: take.deeds() } };
    const squares = [...deal.take.deeds, ...deal.give.deeds];
    const notes = squares.length > 0 ? consequences(stateOf(table), deal, voiceOf(names)) : [];
    effects.replaceChildren(...notes.map((note) => element('p', { class: 'note' }, note)));
    cards.replaceChildren(...deedCards(table, squares));
  };
  const parts = [
    element('p', { class: 'inline' }, element('label', { for: partner.id }, 'Trade with'), partner),
    element('div', { class: 'sides' }, give.view, take.view),
  ];
  const form = dealForm(table, parts, 'Make the offer', () => ({
    type: 'offer',
    to: Number(partner.value),
    give: give.read(),
    take: take.read(),
  }));
  // Below the button, which must not move when a click on it ends the typing of an amount.
  form.append(effects, cards);
  form.addEventListener('change', preview);
  preview();
  const summary = kept ? `Change your offer (${counted(offersLeft, 'offer')} left this turn)` : 'Offer a trade';
  return Object.assign(element('details', {}, element('summary', {}, summary), form), { open: kept !== undefined });
}

function sideOf(table: Table, side: string, player: PlayerResult, kept: Goods = {}): Side {
  const deeds = player.properties.map((item) => {
    const place = placeOn(table, item);
    const { box, view } = tickBox(deedName(place));
    box.after(swatch(place));
    box.checked = kept.deeds?.includes(item) ?? false;
    return { item, box, view };
  });
  const cards = (player.jailCards ?? []).map((item) => {
    const { box, view } = tickBox('A jail card');
    box.checked = kept.jailCards?.includes(item) ?? false;
    return { item, box, view };
  });
  const cash = cashBox(`${side}-cash`, `Cash you ${side}`, player.balance, 0, kept.cash || undefined);
  const ticked = <Item>(all: { item: Item; box: HTMLInputElement }[]): Item[] =>
    all.filter(({ box }) => box.checked).map(({ item }) => item);
  const ticks = [...deeds, ...cards].map(({ view }) => view);
  return {
    view: element('fieldset', {}, element('legend', {}, `You ${side}`), ...ticks, cash.view),
    deeds: () => ticked(deeds),
    read: () => ({ deeds: ticked(deeds), jailCards: ticked(cards), cash: cash.read() }),
  };
}

function cashBox(id: string, label: string, most: number, fallback: number | undefined, kept?: number): Part<number> {
  const allows = `whole dollars from 0 to ${withCommas(most)}`;
  // The label stands as the key, so that errors name it.
  const { input, read, write } = entryFor(label, {
    schema: field(wholeNumber(0, most), allows, fallback),
    label,
    money: true,
  });
  input.id = id;
  write(kept);
  return {
    view: element('p', { class: 'inline' }, element('label', { for: id }, label), input),
    read() {
      const amount = read() ?? fallback;
      if (amount === undefined) throw new InputError(id, `Type ${allows}.`);
      return amount as number;
    },
  };
}

/** Sends on only what the game allows. Anything else is explained in place, and stays as it was typed. */
function dealForm(table: Table, parts: HTMLElement[], action: string, read: () => OfficialAction): HTMLElement {
  const error = element('p', { class: 'hint error', role: 'alert' });
  const form = element('form', { class: 'deal' }, ...parts, element('button', { class: 'quiet' }, action), error);
  const refuse = (text: string): void => {
    error.textContent = text;
    error.scrollIntoView({ block: 'nearest' });
  };
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    error.textContent = '';
    try {
      const answer = read();
      const reason = whyIllegal(stateOf(table), answer, voiceOf(table.names).name);
      if (reason === null) table.choose(answer);
      else refuse(`That is not allowed: ${reason}.`);
    } catch (fault) {
      if (!(fault instanceof InputError)) throw fault;
      refuse(fault.message);
    }
  });
  return form;
}
