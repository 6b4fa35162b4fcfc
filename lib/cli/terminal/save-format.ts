import { decodeText } from '../../files/decode.js';
import { parseSpec } from '../../game/schema.js';
import { InputError } from '../../input/input-error.js';
import { asRecord, badValue } from '../../input/validate.js';
import type { SeatedSpec } from '../../models/choices/declaration.js';
import type { ChoiceModel } from '../../models/choices/model.js';
import { WITH_CHOICES } from '../../models/lookup.js';
import { checkedNames } from './setup.js';
import { type Setup, Table } from './table.js';

const FORMAT_VERSION = 1;

// The keys that a save's spec has had since its format was released. These lists must never grow: an option that is
// newer than a save has its default there.
const KEYS_OF_EVERY_SAVE = ['game', 'players', 'maxRounds', 'strategies', 'seed', 'choices'];
const FURTHER_KEYS: Record<string, string[]> = {
  'monopoly-lab official game': `startingCash salary dice auctions trading doublesRollAgain freeParkingPot goBonus
    rentInJail houses hotels landTax wealthTax basicIncome goal`.split(/\s+/),
};

const formatOf = ({ name }: ChoiceModel): string => `monopoly-lab ${name} game`;

type Json = Record<string, unknown> | null;

export function saveText({ model, spec, names }: Setup): string {
  return `${JSON.stringify({ format: formatOf(model), formatVersion: FORMAT_VERSION, names, spec }, null, 2)}\n`;
}

/** The game in a save, played up to where it stopped. `file` names it in errors. */
export function tableFromSave(bytes: Uint8Array, file: string): Table {
  const save = jsonIn(bytes, file);
  const model = WITH_CHOICES.find((each) => formatOf(each) === save?.format);
  if (!save || !model) throw refusal(file, 'is not a game saved by monopoly play.');
  try {
    return new Table(setupIn(model, save));
  } catch (error) {
    throw error instanceof InputError ? refusal(file, `is damaged: ${error.message}`) : error;
  }
}

/** What a save or a result holds, unless it is in a later format. */
export function jsonIn(bytes: Uint8Array, file: string): Json {
  let json: Json;
  try {
    json = JSON.parse(decodeText(bytes));
  } catch (error) {
    const why = bytes.length === 0 ? 'it is empty' : (error as Error).message.replace(/\s+/g, ' ');
    throw refusal(file, `is damaged, or is not a saved game: ${why}.`);
  }
  if (typeof json?.formatVersion === 'number' && json.formatVersion > FORMAT_VERSION) {
    throw refusal(file, `was saved by a newer monopoly-lab, in format ${json.formatVersion}. Upgrade to open it.`);
  }
  return json;
}

function refusal(file: string, why: string): InputError {
  return new InputError('resume', `${file} ${why}`);
}

function setupIn(model: ChoiceModel, { formatVersion, names, spec: given }: Record<string, unknown>): Setup {
  if (formatVersion !== FORMAT_VERSION) throw badValue('formatVersion', `${FORMAT_VERSION}`, formatVersion);
  const fields = asRecord(given, 'spec');
  // A default in place of a lost value would quietly give another game.
  const keys = [...KEYS_OF_EVERY_SAVE, ...(FURTHER_KEYS[formatOf(model)] ?? [])];
  const lost = keys.find((key) => fields[key] === undefined);
  if (lost) throw new InputError(lost, `its spec has no ${lost}.`);
  if (fields.game !== model.name) throw badValue('game', `'${model.name}'`, fields.game);
  const spec = parseSpec(fields) as unknown as SeatedSpec;
  if (!Array.isArray(names) || names.length !== spec.players)
    throw badValue('names', `a list of ${spec.players}`, names);
  return { model, spec, names: checkedNames(names) };
}
