import { randomBytes } from 'node:crypto';
import { parseSpec } from '../../game/schema.js';
import { specFromText } from '../../game/spec-text.js';
import { InputError } from '../../input/input-error.js';
import { capitalised } from '../../input/text.js';
import { badValue, describe } from '../../input/validate.js';
import type { SeatedSpec } from '../../models/choices/declaration.js';
import type { ChoiceModel } from '../../models/choices/model.js';
import { bySeat } from '../../models/options.js';
import { warn } from '../flags.js';
import type { Dialogue } from './dialogue.js';
import type { Setup } from './table.js';
import { printable } from './text.js';

type Rules = Record<string, unknown>;

const LONGEST_NAME = 20;

/** Asks who is playing, unless the flags say. Seats are human by default. Null if the player leaves first. */
export async function newSetup(
  dialogue: Dialogue,
  model: ChoiceModel,
  flags: Record<string, string>,
): Promise<Setup | null> {
  const { names, ...texts } = flags;
  const defaults = { strategies: 'human', seed: randomBytes(5).toString('hex') };
  const rules = { ...specFromText({ ...defaults, ...texts, game: model.name }, warn) };
  if ((texts.players ?? names ?? texts.strategies) === undefined) return askForSeats(dialogue, model, rules);
  return seatedByFlags(
    model,
    rules,
    names?.split(',').map((name) => name.trim()),
  );
}

function specOf(rules: Rules): SeatedSpec {
  return parseSpec(rules) as unknown as SeatedSpec;
}

function seatedByFlags(model: ChoiceModel, rules: Rules, given: string[] | undefined): Setup {
  if (given && rules.players === undefined && !Array.isArray(rules.strategies)) {
    if (given.length < 2 || given.length > model.declared.mostSeats) {
      throw badValue(
        'names',
        `a list of 2 to ${model.declared.mostSeats} names, unless --strategies seats some bots`,
        given,
      );
    }
    rules.players = given.length;
  }
  const spec = specOf(rules);
  const seats = bySeat(spec.strategies, spec.players);
  if (given?.length === seats.length) return { model, spec, names: checkedNames(given) };

  const humans = seats.filter((strategy) => strategy === 'human').length;
  if (given && given.length !== humans) {
    throw badValue('names', `a list with one for each seat (${seats.length}) or each human (${humans})`, given);
  }
  const names = seats.map(
    (strategy, seat) => (strategy === 'human' ? given?.shift() : undefined) ?? defaultName(strategy, seat),
  );
  return { model, spec, names: checkedNames(names) };
}

async function askForSeats(dialogue: Dialogue, model: ChoiceModel, rules: Rules): Promise<Setup | null> {
  const unseated = specOf(rules);
  const isCounted = Object.entries(rules).some(
    ([key, value]) => key === 'start' || (model.options[key]?.oneFor && Array.isArray(value)),
  );
  const players = isCounted
    ? unseated.players
    : await dialogue.askUntilValid(
        `How many players, bots included? [2-${model.declared.mostSeats}]`,
        (line) => parseSpec(specFromText({ game: model.name, players: line })).players,
      );
  if (players === null) return null;

  const bots = Object.keys(model.declared.bots);
  dialogue.say(`Give each seat a name, or a bot: ${bots.join(', ')}.`);
  const strategies: string[] = [];
  let names: string[] = [];
  for (let seat = 0; seat < players; seat++) {
    const seated = await dialogue.askUntilValid(`Seat ${seat + 1} [${defaultName('human', seat)}]:`, (line) => {
      const bot = bots.find((name) => name === line.toLowerCase());
      const strategy = bot ?? 'human';
      return { strategy, names: checkedNames([...names, bot || line === '' ? defaultName(strategy, seat) : line]) };
    });
    if (seated === null) return null;
    strategies.push(seated.strategy);
    names = seated.names;
  }
  return { model, spec: specOf({ ...rules, players, strategies }), names };
}

function defaultName(strategy: string, seat: number): string {
  return `${strategy === 'human' ? 'Player' : capitalised(strategy)} ${seat + 1}`;
}

export function checkedNames(names: unknown[]): string[] {
  return names.map((name, seat) => {
    if (
      typeof name !== 'string' ||
      name.trim() === '' ||
      [...name.normalize()].length > LONGEST_NAME ||
      printable(name) !== name
    ) {
      throw badValue('names', `1 to ${LONGEST_NAME} characters each, with no control characters`, name);
    }
    if (names.indexOf(name) < seat) throw new InputError('names', `names must differ, got ${describe(name)} twice.`);
    return name;
  });
}
