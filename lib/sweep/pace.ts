import type { Progress } from './progress.js';
import type { WorkDone } from './work-done.js';

/** Says how far a sweep is, and how long it has left. Cells are weighted by their work, which can differ widely. */
export class Pace {
  private readonly createdAt = performance.now();
  private startedAt = this.createdAt;
  private workPerGame: number[] = [];
  private totalWork = 0;
  /** Done before this run, by a checkpoint. It says nothing about the pace. */
  private inheritedWork = 0;

  constructor(
    private readonly done: WorkDone,
    private readonly cells: number,
    private readonly gamesPerCell: number,
  ) {}

  /** Call when play begins. Until then the fraction is 0, and the time left is unknown. */
  start(workPerGame: number[]): void {
    this.startedAt = performance.now();
    this.workPerGame = workPerGame;
    this.totalWork = this.workOfCells(workPerGame.length);
    this.inheritedWork = this.workDone();
  }

  get workLeft(): number {
    return this.totalWork - this.workDone();
  }

  progress(): Progress {
    const { games } = this.done;
    const totalGames = this.cells * this.gamesPerCell;
    const now = performance.now();
    const elapsedSeconds = (now - this.createdAt) / 1000;
    if (games === totalGames) return { games, totalGames, fraction: 1, elapsedSeconds, remainingSeconds: 0 };
    if (this.totalWork === 0) return { games, totalGames, fraction: 0, elapsedSeconds, remainingSeconds: null };
    const playingSeconds = (now - this.startedAt) / 1000;
    const done = this.workDone();
    const gained = done - this.inheritedWork;
    const remainingSeconds = gained > 0 ? (playingSeconds * (this.totalWork - done)) / gained : null;
    return { games, totalGames, fraction: Math.min(done / this.totalWork, 0.9999), elapsedSeconds, remainingSeconds };
  }

  private workDone(): number {
    const finished = this.done.cells.length;
    return this.workOfCells(finished) + this.done.openGames * (this.workPerGame[finished] ?? 0);
  }

  private workOfCells(count: number): number {
    return this.workPerGame.slice(0, count).reduce((sum, work) => sum + work, 0) * this.gamesPerCell;
  }
}
