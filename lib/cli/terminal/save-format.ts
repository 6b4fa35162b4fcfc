import { decodeText } from '../../files/decode.js';
import { parseSpec } from '../../game/schema.js';
import { InputError } from '../../input/input-error.js';
import { asRecord, badValue } from '../../input/validate.js';
import { TERMINAL_GAMES } from './games.js';
import { checkedNames, type Setup } from './setup.js';
import { Table } from './table.js';
import type { SeatedSpec, TerminalGame } from './terminal-game.js';

const FORMAT_VERSION = 1;

type Json = Record<string, unknown> | null;

export function saveText({ game, spec, names }: Setup): string {
  return `${JSON.stringify({ format: game.saved.format, formatVersion: FORMAT_VERSION, names, spec }, null, 2)}\n`;
}

/** The game in a save, played up to where it stopped. `file` names it in errors. */
export function tableFromSave(bytes: Uint8Array, file: string): Table {
  const save = jsonIn(bytes, file);
  const game = TERMINAL_GAMES.find(({ saved }) => saved.format === save?.format);
  if (!save || !game) throw refusal(file, 'is not a game saved by monopoly play.');
  try {
    return new Table(setupIn(game, save));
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

function setupIn(game: TerminalGame, { formatVersion, names, spec: given }: Record<string, unknown>): Setup {
  if (formatVersion !== FORMAT_VERSION) throw badValue('formatVersion', `${FORMAT_VERSION}`, formatVersion);
  const fields = asRecord(given, 'spec');
  // A default in place of a lost value would quietly give another game.
  const lost = game.saved.keys.find((key) => fields[key] === undefined);
  if (lost) throw new InputError(lost, `its spec has no ${lost}.`);
  if (fields.game !== game.model.name) throw badValue('game', `'${game.model.name}'`, fields.game);
  const spec = parseSpec(fields) as unknown as SeatedSpec;
  if (!Array.isArray(names) || names.length !== spec.players)
    throw badValue('names', `a list of ${spec.players}`, names);
  return { game, spec, names: checkedNames(names) };
}
