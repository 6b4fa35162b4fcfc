import type { CheckedSpec } from '../../game/schema.js';
import { hasChoices } from '../../models/choices/model.js';
import { modelFor } from '../../models/lookup.js';
import { byId } from '../forms/dom.js';
import { linksView, pathsView } from './afterword.js';
import { Engine } from './engine/engine.js';
import type { Played } from './engine/jobs.js';
import { hasHuman } from './engine/stand-ins.js';
import { manyGamesView } from './many-games.js';
import type { People } from './people.js';
import { Stage } from './stage/stage.js';
import { tableView } from './table/table-view.js';

/** What is slow to make waits until a slider has rested for this long. */
const REST_MS = 250;
const BELOW = ['bots-table', 'many', 'paths', 'links'];

/** Everything on the page that shows a game. */
export class Screen {
  private readonly people: People;
  private readonly choose: (answer: unknown) => void;
  private readonly stage: Stage;
  private readonly bands = new Engine('band');
  private played: Played | null = null;
  /** Aborts when the game on show is replaced. */
  private shown = new AbortController();

  /** `choose` is called with a human's answer. */
  constructor(people: People, choose: (answer: unknown) => void) {
    this.people = people;
    this.choose = choose;
    this.stage = new Stage(people);
  }

  isAsking(): boolean {
    return this.played?.game.pending !== undefined;
  }

  isBusy(): boolean {
    return byId('result').ariaBusy === 'true';
  }

  /** Another game is on its way. */
  markBusy(isSliding: boolean): void {
    if (!isSliding) this.stage.transport.pause();
    this.stopWork();
    byId('result').ariaBusy = 'true';
  }

  /** The form shows rules that cannot be played, so what is on show is not their game. */
  markStale(isStale: boolean): void {
    byId('screen').classList.toggle('stale', isStale);
  }

  clear(): void {
    this.stopWork();
    this.stage.clear();
    this.played = null;
    byId('result').ariaBusy = 'false';
    byId('screen').classList.add('empty');
    for (const id of ['status', 'human-table', ...BELOW]) byId(id).replaceChildren();
  }

  /** Settles when the charts are drawn. */
  async show(played: Played, isSliding: boolean): Promise<void> {
    const { game } = played;
    this.played = played;
    byId('screen').classList.remove('empty');
    byId('result').ariaBusy = 'false';
    if (hasHuman(game.spec) || byId('human-table').firstElementChild) this.showHumansTable(played, isSliding);
    const { signal } = this.shown;
    if (isSliding) setTimeout(() => signal.aborted || this.showRest(played), REST_MS);
    else this.showRest(played);
    await this.stage.show(played, isSliding);
  }

  /** The reader follows another player. */
  follow(): void {
    void this.stage.draw();
    if (this.played) this.showPaths(this.played);
  }

  /** It stands above the form, where a slider in use must not move. */
  private showHumansTable(played: Played, isSliding: boolean): void {
    const top = (): number => byId('screen').getBoundingClientRect().top;
    const before = top();
    byId('human-table').replaceChildren(hasHuman(played.game.spec) ? this.table(played) : '');
    if (isSliding) scrollBy(0, top() - before);
  }

  private showRest(played: Played): void {
    const { game } = played;
    byId('bots-table').replaceChildren(hasHuman(game.spec) ? '' : this.table(played));
    byId('many').replaceChildren(game.pending ? '' : manyGamesView(game, this.shown.signal));
    byId('links').replaceChildren(linksView(played));
    byId('below').ariaBusy = 'false';
    this.showPaths(played);
    void this.bands.run({ spec: game.spec as CheckedSpec, last: game.rounds }).then((band) => {
      if (band && 'points' in band) this.stage.showBand(band);
    });
  }

  private showPaths(played: Played): void {
    byId('paths').replaceChildren(pathsView(played, this.people.cast(played.game.players.length)));
  }

  private table({ game, story }: Played): HTMLElement | string {
    const model = modelFor(game.spec.game);
    if (!story || !hasChoices(model)) return '';
    return tableView({ model, game, story, names: this.people.namesFor(game.players.length), choose: this.choose });
  }

  private stopWork(): void {
    this.bands.stop();
    this.shown.abort();
    this.shown = new AbortController();
    byId('below').ariaBusy = 'true';
  }
}
