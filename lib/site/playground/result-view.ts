import { balanceChart } from '../../charts/games/balance.js';
import { boardChart } from '../../charts/games/board.js';
import { wealthChart } from '../../charts/games/wealth.js';
import { lorenzChart } from '../../charts/lorenz/lorenz.js';
import type { AnyResult } from '../../game/result.js';
import { hasChoices } from '../../models/choices/model.js';
import { modelFor } from '../../models/lookup.js';
import { element, figuresView } from '../forms/dom.js';
import { holdingsView } from './holdings.js';
import { manyGamesView } from './many-games.js';
import { measuresView } from './outcome.js';
import { questionView } from './question-view.js';
import { gameAddress } from './request.js';

const NO_HISTORY =
  'This game has too much history to send. Lower the round limit or the players to see it round by round.';

/** `choose` is called with a human's answer. `replaced` aborts when the view is taken off the page. */
export function resultView(game: AnyResult, choose: (choice: unknown) => void, replaced: AbortSignal): HTMLElement[] {
  const { pending, history } = game;
  const model = modelFor(game.spec.game);
  const charts = [
    balanceChart(game),
    model.squares && boardChart(game),
    lorenzChart(game),
    history && history.length > 1 && wealthChart(game),
  ];
  const parts = [
    pending && hasChoices(model) && questionView(model, game, pending, choose),
    pending && model.squares && holdingsView(model, game),
    measuresView(game),
    !pending && manyGamesView(model, game, replaced),
    figuresView(charts.flatMap((chart) => chart || [])),
    !history && element('p', { class: 'notice' }, NO_HISTORY),
    linksView(game),
  ];
  return parts.filter((part) => part instanceof HTMLElement);
}

function linksView({ spec, pending }: AnyResult): HTMLElement | null {
  const address = gameAddress({ ...spec });
  if (address === null) return null;
  const links = [element('a', { href: address }, 'This game as JSON')];
  if (!pending) links.push(element('a', { href: `${address}&format=text` }, 'Every player, as text'));
  return element('p', { class: 'tools' }, ...links);
}
