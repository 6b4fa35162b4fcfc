import { luckOf } from '../../../dice/seed.js';
import { capitalised } from '../../../input/text.js';
import type { ChoiceTypes, SeatedSpec } from '../../../models/choices/declaration.js';
import { endingOf } from '../../../models/choices/ending.js';
import type { ChoiceMatch, ChoiceModel } from '../../../models/choices/model.js';
import type { Moment, Reply, SquareWords, Voice } from '../../../models/choices/words.js';
import type { BasicSpec } from '../../../models/model.js';
import { bySeat } from '../../../models/options.js';
import { Account, type AccountRow } from './account.js';
import { type News, Recent } from './recent.js';

type Event = ChoiceTypes['event'];

/** What a page says of a game with choices, as plain JSON. Its size does not grow with the game. */
export interface Story {
  /** Who plays each seat: a bot's name or `'human'`. */
  seats: string[];
  news: News;
  /** Empty in a game with no board. */
  squares: SquareWords[];
  /** How each human was ruined: all of them once the game is over, and until then those since the last answer. */
  ruins: Moment[];
  question: Question | null;
  ending: Ending | null;
}

export interface Question {
  text: string;
  /** The deeds that it is about. */
  squares: number[];
  notes: string[];
  reply: Reply<unknown> | null;
}

export interface Ending {
  cause: string;
  feat: string;
  moments: Moment[];
  /** The moments after the last human was out, in a game that the bots played on. */
  afterwards: Moment[] | null;
  note: string | null;
  account: AccountRow[];
}

export function voiceOf(names: string[]): Voice {
  return { name: (seat) => names[seat], stress: (text) => text };
}

/** Plays a checked spec again, up to its end or to the question that waits for a human, and tells what happened. */
export function storyOf(model: ChoiceModel, spec: BasicSpec, names: string[]): Story {
  const { choices = [], ...rules } = spec as SeatedSpec;
  const { words, isOut } = model.declared;
  const voice = voiceOf(names);
  const seats = bySeat(rules.strategies, rules.players);
  const events: Event[] = [];
  const match = model.match(rules, events);
  match.game.start(luckOf(rules.seed));
  const { state } = match.game;

  const humans = [...seats.keys()].filter((seat) => seats[seat] === 'human' && !isOut?.(state, seat));
  const chronicle = words.chronicle?.(state, voice);
  const account = new Account(model, match.players());
  const recent = new Recent(model, match.players(), humans);
  replay(match, choices, {
    onAnswer: (seat) => recent.markAnswer(seat, match.players()),
    onPause() {
      for (const event of events.splice(0)) {
        chronicle?.hear(event);
        account.hear(event);
        recent.hear(event);
      }
    },
  });

  const pending = match.waitingOn();
  const news = recent.news(pending?.seat, match.players(), voice);
  const { moments = [], note = null } = chronicle?.tell() ?? {};
  const ruins = moments.filter(({ ruined }) => ruined !== undefined && humans.includes(ruined));
  const squares = (model.squares ?? []).flatMap((_, square) => words.square?.(square, state) ?? []);
  if (pending !== null) {
    const question = {
      text: capitalised(words.question(pending, voice, state)),
      ...(words.stakes?.(pending, voice, state) ?? { squares: [], notes: [] }),
      reply: words.reply?.(recent.events, voice, state, seats) ?? null,
    };
    const fresh = ruins.filter(({ ruined }) => news.lines.some(({ seat }) => seat === ruined));
    return { seats, news, squares, ruins: fresh, question, ending: null };
  }

  const playedOn = ruins.length > 0 && ruins.length === humans.length && ruins[ruins.length - 1].round < state.round;
  const lastOfHumans = playedOn ? moments.indexOf(ruins[ruins.length - 1]) + 1 : moments.length;
  const ending = {
    ...endingOf(model, state, voice),
    moments: moments.slice(0, lastOfHumans),
    afterwards: playedOn ? moments.slice(lastOfHumans) : null,
    note,
    account: account.rows(match.players()),
  };
  return { seats, news, squares, ruins, question: null, ending };
}

/** Pauses after every round and at every question for a human, so that events never pile up. */
function replay(
  { game, waitingOn, give }: ChoiceMatch<ChoiceTypes>,
  choices: unknown[],
  { onAnswer, onPause }: { onAnswer(seat: number): void; onPause(): void },
): void {
  for (let used = 0; game.endedBy === null; onPause()) {
    const pending = waitingOn();
    if (pending !== null) {
      if (used === choices.length) return;
      onAnswer(pending.seat);
      give(choices[used++]);
    }
    game.playThrough(pending === null ? game.round + 1 : game.round);
  }
}
