import { describeGame } from '../../../charts/reading/game.js';
import { measure } from '../../../inequality/measure.js';
import { counted } from '../../../input/text.js';
import { byId } from '../../forms/dom.js';
import { Transport } from '../../forms/transport.js';
import type { Band } from '../engine/band.js';
import { lastInFull } from '../engine/film.js';
import type { Played } from '../engine/jobs.js';
import { measuresNote, measuresShown, standingOf, summaryOf } from '../outcome.js';
import type { People } from '../people.js';
import { MARGIN, MovingPlot } from './moving-plot.js';
import { giniPicture, lorenzPicture, MOST_APART, wealthPicture } from './pictures.js';

/** The three charts and the measures, at the round that the reader has moved to. */
export class Stage {
  readonly transport = new Transport(() => this.draw());
  private readonly wealth = new MovingPlot(byId('wealth-chart'));
  private readonly lorenz = new MovingPlot(byId('lorenz-chart'));
  private readonly gini = new MovingPlot(byId('gini-chart'));
  private readonly people: People;
  private played: Played | undefined;
  private band: Band | null = null;

  constructor(people: People) {
    this.people = people;
    byId('result').prepend(this.transport.view);
    const chart = byId('wealth-chart');
    chart.addEventListener('click', ({ clientX }) => {
      const { left, width } = chart.getBoundingClientRect();
      const along = (clientX - left - MARGIN.l) / (width - MARGIN.l - MARGIN.r);
      if (this.played && along >= 0 && along < 1) people.toggle(Math.floor(along * this.played.game.players.length));
    });
  }

  /** Settles when it is drawn. Unless the reader `stays` in the round that they are at, it opens on the end. */
  async show(played: Played, stays: boolean): Promise<void> {
    this.played = played;
    this.band = null;
    byId('band-note').textContent = 'Playing other games…';
    const { frames, game } = played;
    byId('gaps-note').textContent =
      frames.length > game.rounds
        ? ''
        : `After round ${lastInFull(game.players.length)}, the charts and Step skip some rounds.`;
    await this.transport.load(
      frames.map(({ round }) => round),
      stays,
    );
  }

  clear(): void {
    this.transport.pause();
    this.played = undefined;
  }

  showBand(band: Band): void {
    this.band = band;
    byId('band-note').textContent =
      `Grey: the middle 95% of ${counted(band.games, 'other game')}${band.standIn ? `, with ${band.standIn} for each human` : ''}`;
    void this.draw();
  }

  async draw(): Promise<void> {
    if (!this.played) return;
    const { game, frames } = this.played;
    const frame = frames[this.transport.frame];
    const cast = this.people.cast(game.players.length);
    const { lorenz, ...measures } = measure(frame.wealth);
    const standing = cast.followed === null ? null : standingOf(game.players[cast.followed], frame, cast.names);
    // Who wins is not given away in mid-game.
    const status = frame === frames.at(-1) ? summaryOf(game, cast) : `${describeGame(game)}.`;
    if (byId('status').textContent !== status) byId('status').textContent = status;
    byId('measures').replaceChildren(...measuresShown(measures, frame.wealth.length));
    byId('measures-note').textContent = measuresNote(measures.gini, frame.wealth);
    byId('standing').textContent = standing?.text ?? '';
    byId('crosses').hidden =
      !game.players.some(({ bankruptIn }) => bankruptIn !== null) || game.players.length > MOST_APART;
    await Promise.all([
      this.wealth.show(wealthPicture(frame, game.players, cast)),
      this.lorenz.show(lorenzPicture(lorenz, measures.gini, standing?.fromPoorest ?? null)),
      this.gini.show(giniPicture(frames, this.transport.frame, measures.gini, this.band)),
    ]);
  }
}
