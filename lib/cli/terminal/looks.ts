import { board } from '../../models/board/model.js';
import type { ChoiceModel } from '../../models/choices/model.js';
import { official } from '../../models/official/model.js';
import { BOARD_LOOK } from './board/look.js';
import { OFFICIAL_LOOK } from './official/look.js';
import { type Look, PLAIN_LOOK } from './plain-look.js';

/** The games that draw a board, and have keys of their own. */
const LOOKS = new Map<object, Look>([
  [board, BOARD_LOOK],
  [official, OFFICIAL_LOOK],
]);

export function lookOf(model: ChoiceModel): Look {
  return LOOKS.get(model) ?? PLAIN_LOOK;
}
