import type { OfficialTypes } from '../../../models/official/model.js';
import { type Look, roundHeading } from '../plain-look.js';
import { OTHER_KEYS } from '../text.js';
import { askForActions } from './questions.js';
import { boardScreen, LEGEND } from './screens.js';

export const OFFICIAL_LOOK: Look<OfficialTypes> = {
  legend: LEGEND,
  keys: `At any question, ? lists the keys, ${OTHER_KEYS}.`,
  screen: ({ state, names }) => boardScreen(state, names),
  heading: roundHeading,
  ask: askForActions,
};
