import { cellOf, mergeTallies, type Tally } from './collectors/tally.js';
import type { Plan } from './planning/plan.js';
import type { AnyCell } from './result.js';

/** How far a sweep has got: finished cells, and the first games of the next. Chunks must arrive in order. */
export class WorkDone {
  readonly cells: AnyCell[] = [];
  open: Tally | null = null;

  constructor(private readonly plan: Plan) {}

  /** Games done in the cell that is open. */
  get openGames(): number {
    return this.open?.games ?? 0;
  }

  get games(): number {
    return this.cells.length * this.plan.games + this.openGames;
  }

  add(tally: Tally): void {
    const { cells, request, games } = this.plan;
    this.open = this.open === null ? tally : mergeTallies(this.open, tally);
    if (this.open.games < games) return;
    this.cells.push(cellOf({ ...cells[this.cells.length], request }, this.open));
    this.open = null;
  }
}
