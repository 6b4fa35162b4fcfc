import { InputError } from '../../../input/input-error.js';
import { ANSWERS, type DeedAction, type OfficialAction } from '../../../models/official/actions.js';
import { trader } from '../../../models/official/bots/trader.js';
import { whyIllegal } from '../../../models/official/machine/legal.js';
import type { OfficialTypes } from '../../../models/official/model.js';
import type { OfficialPending } from '../../../models/official/pending.js';
import { deedOn } from '../../../models/official/pieces/deeds.js';
import type { OfficialState } from '../../../models/official/state.js';
import { stakesOf } from '../../../models/official/telling/deed-words.js';
import { questionText } from '../../../models/official/words.js';
import type { Dialogue } from '../dialogue.js';
import { promptFor } from '../plain-look.js';
import type { Table } from '../table.js';
import { indented, printable, unbroken, voiceFor } from '../text.js';
import { actionsFor, menuFor, sameQuestion } from './estate.js';
import { commandIn, HELP, keysFor, plainAnswer } from './keys.js';
import { deedsNamed, slip } from './reading.js';
import { boardScreen, deedCard, groupsScreen } from './screens.js';
import { askForOffer } from './trading.js';

type OfficialTable = Table<OfficialTypes>;
type Actions = Iterable<OfficialAction> | null;

export async function askForActions(
  dialogue: Dialogue,
  table: OfficialTable,
  pending: OfficialPending,
): Promise<Actions> {
  const { state, names } = table;
  const { seat } = pending;
  dialogue.say(...indented(stakesOf(pending, voiceFor(names), state).notes));
  const asked = pending.question === 'manage' ? '' : questionText(pending, voiceFor(names));
  const prompt = promptFor(table, seat, asked, unbroken(`[${keysFor(pending)}]`));

  for (let line = await dialogue.ask(prompt); line !== null; line = await dialogue.ask(prompt)) {
    try {
      const actions = await obey(dialogue, table, pending, line);
      if (actions !== undefined) return actions && untilSlip(dialogue, actions);
    } catch (error) {
      report(dialogue, error);
    }
    await dialogue.breathe();
  }
  return null;
}

/** Undefined if the line only showed something. */
async function obey(
  dialogue: Dialogue,
  table: OfficialTable,
  pending: OfficialPending,
  line: string,
): Promise<Actions | undefined> {
  const { state, names } = table;
  const answer = plainAnswer(pending, line);
  if (answer) {
    const reason = whyIllegal(state, answer, (seat) => names[seat]);
    if (reason === null) return [answer];
    const canRaise =
      answer.type !== 'use-card' && pending.choices.some(({ type }) => type === 'mortgage' || type === 'sell');
    throw slip(`${reason}.${canRaise ? ' Raise money first: m mortgages, and s sells buildings.' : ''}`);
  }
  const { command, rest } = commandIn(line);
  if (command === 'squares') return void dialogue.say(...boardScreen(state, names));
  if (command === 'deeds') return void dialogue.say(...groupsScreen(state, names));
  if (command === 'help') return void dialogue.say(...HELP);
  if (command === 'info') {
    if (rest === '' && !('square' in pending)) throw slip('Say which: i boardwalk, i 39 or i orange.');
    const deeds = rest === '' && 'square' in pending ? [deedOn(pending.square)] : deedsNamed(rest, () => true);
    return void dialogue.say(...deeds.flatMap(deedCard));
  }
  if (command === 'auto' && pending.question === 'debt') return raisedByBot(state);
  if (command === undefined || command === 'auto')
    throw slip(`That is no answer here. The choices: ${keysFor(pending)}. Type ? for help.`);
  if (!(ANSWERS[pending.question] as readonly string[]).includes(command)) {
    throw slip(`That must wait until your own rolls are over. The choices now: ${keysFor(pending)}.`);
  }
  return command === 'offer' ? askForOffer(dialogue, table, rest) : askWhere(dialogue, table, command, rest);
}

async function askWhere(
  dialogue: Dialogue,
  { state, names }: OfficialTable,
  type: DeedAction,
  typed: string,
): Promise<Actions> {
  if (typed !== '') return actionsFor(state, type, typed, names);
  dialogue.say(...menuFor(state, type));
  const example = type === 'build' || type === 'sell' ? 'Numbers, or a colour and how many' : 'Numbers or names';
  return dialogue.askUntilValid(`  ${example} (Enter for none):`, (line) => actionsFor(state, type, line, names));
}

function* raisedByBot(state: OfficialState): Generator<OfficialAction> {
  for (const isOwed = sameQuestion(state); isOwed(); ) yield trader(state);
}

/** What was done before a slip stays done. */
function* untilSlip(dialogue: Dialogue, actions: Iterable<OfficialAction>): Generator<OfficialAction> {
  try {
    yield* actions;
  } catch (error) {
    report(dialogue, error);
  }
}

function report(dialogue: Dialogue, error: unknown): void {
  if (!(error instanceof InputError)) throw error;
  dialogue.say(printable(error.message));
}
