import { parseSpec } from '../../game/schema.js';
import { InputError } from '../../input/input-error.js';
import { asRecord, badValue } from '../../input/validate.js';
import { board } from '../../models/board/model.js';
import type { BoardSpec } from '../../models/board/spec.js';
import { checkedNames, type Setup } from './setup.js';
import { Table } from './table.js';

const FORMAT = 'monopoly-lab board game';
const FORMAT_VERSION = 1;
const VERSION_1_FIELDS = ['game', 'players', 'maxRounds', 'strategies', 'seed', 'choices'];

export function saveText({ spec, names }: Setup): string {
  return `${JSON.stringify({ format: FORMAT, formatVersion: FORMAT_VERSION, names, spec }, null, 2)}\n`;
}

/** The game in a save, played up to where it stopped. `file` names it in errors. */
export function tableFromSave(bytes: Uint8Array, file: string): Table {
  const refusal = (why: string): InputError => new InputError('resume', `${file} ${why}`);
  let save: Record<string, unknown> | null;
  try {
    save = JSON.parse(decode(bytes));
  } catch (error) {
    throw refusal(
      `is damaged, or is not a saved game: ${bytes.length === 0 ? 'it is empty' : (error as Error).message.replace(/\s+/g, ' ')}.`,
    );
  }
  if (save?.format !== FORMAT) throw refusal('is not a game saved by monopoly play.');
  if (typeof save.formatVersion === 'number' && save.formatVersion > FORMAT_VERSION) {
    throw refusal(`was saved by a newer monopoly-lab, in format ${save.formatVersion}. Upgrade to open it.`);
  }
  try {
    return new Table(setupIn(save));
  } catch (error) {
    throw error instanceof InputError ? refusal(`is damaged: ${error.message}`) : error;
  }
}

/** Windows tools may add a byte order mark, or write UTF-16. */
function decode(bytes: Uint8Array): string {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()] ?? 'utf-8';
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

function setupIn({ formatVersion, names, spec: given }: Record<string, unknown>): Setup {
  if (formatVersion !== FORMAT_VERSION) throw badValue('formatVersion', `${FORMAT_VERSION}`, formatVersion);
  const fields = asRecord(given, 'spec');
  // A default in place of a lost value would quietly give another game.
  const lost = VERSION_1_FIELDS.find((key) => fields[key] === undefined);
  if (lost) throw new InputError(lost, `its spec has no ${lost}.`);
  if (fields.game !== board.name) throw badValue('game', `'${board.name}'`, fields.game);
  const spec = parseSpec(fields) as unknown as BoardSpec;
  if (!Array.isArray(names) || names.length !== spec.players)
    throw badValue('names', `a list of ${spec.players}`, names);
  return { spec, names: checkedNames(names) };
}
