import { balanceChart } from '../../charts/games/balance.js';
import { wealthChart } from '../../charts/games/wealth.js';
import { lorenzChart } from '../../charts/lorenz/lorenz.js';
import { describeGame } from '../../charts/reading/game.js';
import { capitalised, counted, formatNumber } from '../../charts/wording/format.js';
import { isShare, STAT_LABELS } from '../../charts/wording/names.js';
import type { GameResult } from '../../game/result.js';
import { BOARD_SQUARES } from '../../models/board/squares.js';
import type { Choice, Pending, Question } from '../../models/board/state.js';
import { figureHtml } from '../../notebook/display/figure-html.js';
import { element } from './dom.js';

const HEADLINE_MEASURES = ['gini', 'maxOverMean', 'top10Share', 'bottom50Share'] as const;

const QUESTIONS: Record<Question, (deed: string, price: string) => string> = {
  buy: (deed, price) => `Buy ${deed} for ${price}?`,
  jail: (_, price) => `Pay ${price} to leave jail?`,
  auction: (deed, price) => `Auction ${deed}, from ${price}?`,
  bid: (deed, price) => `Bid ${price} for ${deed}?`,
  offer: (deed, price) => `Accept ${price} for ${deed}?`,
};

/** The outcome in a sentence or two. */
export function summaryOf(game: GameResult): string {
  const { winners, players } = game;
  if (winners.length === 0) return `${describeGame(game)}.`;
  const richest = winners.length === 1 ? `Player ${winners[0]} ends` : `${counted(winners.length, 'player')} end`;
  return `${describeGame(game)}. ${richest} richest, with ${dollars(players[winners[0]].wealth)}.`;
}

/** `address` is where the endpoint gives this game. `choose` is called with a human's answer. */
export function resultView(game: GameResult, address: string, choose: (choice: Choice) => void): HTMLElement[] {
  const charts = element('div');
  const figures = [balanceChart(game), lorenzChart(game), ...(game.history ? [wealthChart(game)] : [])];
  charts.innerHTML = figures.map((figure) => figureHtml(figure, undefined)).join('');
  if (!game.history) {
    const why =
      'This game has too much history to send. Lower the round limit or the players to see it round by round.';
    charts.append(element('p', { class: 'notice' }, why));
  }
  const links = [element('a', { href: address }, 'This game as JSON')];
  if (!game.pending) links.push(element('a', { href: `${address}&format=text` }, 'Every player, as text'));
  return [
    ...(game.pending ? [questionView(game, game.pending, choose)] : []),
    measuresView(game),
    charts,
    element('p', { class: 'tools' }, ...links),
  ];
}

function questionView({ players }: GameResult, pending: Pending, choose: (choice: Choice) => void): HTMLElement {
  const { seat, question, square, price, choices } = pending;
  const asked = QUESTIONS[question](BOARD_SQUARES[square].name, dollars(price));
  const buttons = choices.map((choice) => {
    const button = element('button', { type: 'button', 'aria-describedby': 'question' }, capitalised(choice));
    button.addEventListener('click', () => choose(choice));
    return button;
  });
  return element(
    'div',
    { class: 'question' },
    element('p', { id: 'question' }, `Player ${seat}, you have ${dollars(players[seat].balance)}. ${asked}`),
    element('p', { class: 'actions' }, ...buttons),
  );
}

function measuresView({ measures }: GameResult): HTMLElement {
  const items = HEADLINE_MEASURES.map((name) =>
    element(
      'div',
      {},
      element('dt', {}, STAT_LABELS[name]),
      element('dd', {}, formatNumber(measures[name], isShare(name))),
    ),
  );
  return element('dl', { class: 'measures' }, ...items);
}

function dollars(amount: number): string {
  return `${formatNumber(amount)} ${amount === 1 ? 'dollar' : 'dollars'}`;
}
