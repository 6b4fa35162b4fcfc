import type { ChoiceTypes } from '../../../models/choices/declaration.js';
import type { ChoiceModel } from '../../../models/choices/model.js';
import type { Voice } from '../../../models/choices/words.js';
import type { PlayerResult } from '../../../models/match.js';

type Event = ChoiceTypes['event'];

/** Several rounds of eight players. */
const MOST_LINES = 200;
/** From before the last answer, so that "buys it" can be understood. */
const EARLIER_LINES = 20;
const LINES_OF_BOTS = 30;

export interface Line {
  round: number;
  seat: number;
  text: string;
  /** From the line before, as a rent does from a throw. */
  follows: boolean;
  /** What it did to the reader's cash. It is 0 in a game whose words have no flows. */
  cash: number;
}

/** What has happened since a human's last answer, or at the end of a game of bots. */
export interface News {
  /** The human who is asked, or else the last one in the game. */
  reader: number | null;
  hasAnswered: boolean;
  earlier: Line[];
  /** The events between the answer and `lines`, where there were too many to tell. */
  leftOut: number;
  lines: Line[];
  /** The change in the reader's cash over `lines` and whatever was left out. */
  cash: number;
}

/** Keeps the latest events of a game, up to the bankruptcy of its last human, and knows where each human answered. */
export class Recent {
  readonly events: Event[] = [];

  private heard = 0;
  private readonly answers = new Map<number, { heard: number; balance: number }>();
  private readonly humansIn: Set<number>;
  private lastHuman: number | null;

  constructor(
    private readonly model: ChoiceModel,
    private readonly opening: PlayerResult[],
    humans: number[],
  ) {
    this.humansIn = new Set(humans);
    this.lastHuman = humans[0] ?? null;
  }

  markAnswer(seat: number, players: PlayerResult[]): void {
    this.answers.set(seat, { heard: this.heard, balance: players[seat].balance });
    this.lastHuman = seat;
  }

  hear(event: Event): void {
    if (this.lastHuman !== null && this.humansIn.size === 0) return;
    this.heard++;
    if (this.events.push(event) === 2 * MOST_LINES) this.events.splice(0, MOST_LINES);
    if (event.type === 'bankruptcy' && this.model.declared.isOut && this.humansIn.delete(event.seat)) {
      this.lastHuman = [...this.humansIn][0] ?? event.seat;
    }
  }

  news(asked: number | undefined, players: PlayerResult[], voice: Voice): News {
    const { words } = this.model.declared;
    const reader = asked ?? this.lastHuman;
    const answer = reader === null ? undefined : this.answers.get(reader);
    const since = this.heard - (answer?.heard ?? 0);
    const told = Math.min(since, reader === null ? LINES_OF_BOTS : MOST_LINES);
    const lineOf = (event: Event): Line => ({
      round: event.round,
      seat: event.seat,
      text: words.event(event, voice),
      follows: words.follows?.(event) ?? false,
      cash: (words.flows?.(event) ?? []).reduce((sum, [seat, amount]) => (seat === reader ? sum + amount : sum), 0),
    });
    const first = this.events.length - told;
    return {
      reader,
      hasAnswered: answer !== undefined,
      earlier: told < since ? [] : this.events.slice(Math.max(0, first - EARLIER_LINES), first).map(lineOf),
      leftOut: since - told,
      lines: this.events.slice(first).map(lineOf),
      cash: reader === null ? 0 : players[reader].balance - (answer ?? this.opening[reader]).balance,
    };
  }
}
