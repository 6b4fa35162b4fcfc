import { randomBytes } from 'node:crypto';
import { parseSpec } from '../../game/schema.js';
import { specFromText } from '../../game/spec-text.js';
import { InputError } from '../../input/input-error.js';
import { badValue, describe } from '../../input/validate.js';
import { board } from '../../models/board/model.js';
import type { BoardSpec, StrategyName } from '../../models/board/spec.js';
import { BOT_NAMES } from '../../models/board/strategies.js';
import { bySeat } from '../../models/options.js';
import type { Dialogue } from './dialogue.js';
import { printable } from './text.js';

/** A game at the terminal: all that a save holds. */
export interface Setup {
  spec: BoardSpec;
  names: string[];
}

export type SetupFlags = Partial<Record<'players' | 'names' | 'strategies' | 'seed' | 'maxRounds', string>>;

const LONGEST_NAME = 20;

/** Seats are human unless the flags say otherwise. */
export function setupFromFlags({ names: nameList, ...flags }: SetupFlags): Setup {
  const given = nameList?.split(',').map((name) => name.trim());
  const rules = specFromText({ game: board.name, strategies: 'human', seed: randomBytes(5).toString('hex'), ...flags });
  if (given && flags.players === undefined && !Array.isArray(rules.strategies)) {
    if (given.length < 2 || given.length > 4) throw badValue('names', 'a list of 2 to 4 names', given);
    rules.players = given.length;
  }
  const spec = parseSpec(rules) as unknown as BoardSpec;
  const seats = bySeat(spec.strategies, spec.players);
  if (given?.length === seats.length) return { spec, names: checkedNames(given) };

  const humans = seats.filter((strategy) => strategy === 'human').length;
  if (given && given.length !== humans) {
    throw badValue('names', `a list with one for each seat (${seats.length}) or each human (${humans})`, given);
  }
  const names = seats.map(
    (strategy, seat) => (strategy === 'human' ? given?.shift() : undefined) ?? defaultName(strategy, seat),
  );
  return { spec, names: checkedNames(names) };
}

/** Asks who sits where. Null if the player leaves first. */
export async function askForSeats(dialogue: Dialogue, spec: BoardSpec): Promise<Setup | null> {
  const players = await askUntilValid(dialogue, 'How many players, bots included? [2-4]', (line) => {
    return parseSpec(specFromText({ game: board.name, players: line })).players;
  });
  if (players === null) return null;

  dialogue.say(`Give each seat a name, or a bot: ${BOT_NAMES.join(', ')}.`);
  const strategies: StrategyName[] = [];
  let names: string[] = [];
  for (let seat = 0; seat < players; seat++) {
    const seated = await askUntilValid(dialogue, `Seat ${seat + 1} [${defaultName('human', seat)}]:`, (line) => {
      const bot = BOT_NAMES.find((name) => name === line.toLowerCase());
      const strategy: StrategyName = bot ?? 'human';
      return { strategy, names: checkedNames([...names, bot || line === '' ? defaultName(strategy, seat) : line]) };
    });
    if (seated === null) return null;
    strategies.push(seated.strategy);
    names = seated.names;
  }
  return { spec: { ...spec, players, strategies }, names };
}

async function askUntilValid<T>(dialogue: Dialogue, prompt: string, parse: (line: string) => T): Promise<T | null> {
  for (let line = await dialogue.ask(prompt); line !== null; line = await dialogue.ask(prompt)) {
    try {
      return parse(line);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      dialogue.say(`Sorry: ${printable(error.message)}`);
      await dialogue.breathe();
    }
  }
  return null;
}

function defaultName(strategy: StrategyName, seat: number): string {
  return `${strategy === 'human' ? 'Player' : strategy[0].toUpperCase() + strategy.slice(1)} ${seat + 1}`;
}

export function checkedNames(names: unknown[]): string[] {
  return names.map((name, seat) => {
    if (typeof name !== 'string' || name.trim() === '' || [...name].length > LONGEST_NAME || printable(name) !== name) {
      throw badValue('names', `1 to ${LONGEST_NAME} characters each, with no control characters`, name);
    }
    if (names.indexOf(name) < seat) throw new InputError('names', `names must differ, got ${describe(name)} twice.`);
    return name;
  });
}
