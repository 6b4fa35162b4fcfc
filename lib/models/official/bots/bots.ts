import type { Bot } from '../../choices/declaration.js';
import type { OfficialAction } from '../actions.js';
import type { OfficialState } from '../state.js';
import { random } from './random.js';
import { eager, patient } from './savers.js';
import { trader } from './trader.js';

export interface OfficialBot extends Bot<OfficialState, OfficialAction> {
  /** After its throws it only ever builds and lifts, so it need not be asked when it can do neither. */
  onlyImproves?: true;
}

export const STAND_INS = { trader, eager, patient };

export type OfficialBotName = keyof typeof STAND_INS | 'random';

export const OFFICIAL_BOTS: Record<OfficialBotName, OfficialBot> = {
  trader: {
    play: trader,
    about: 'Values each deed by the rent that it should earn. It bids, trades for whole groups and mortgages to build.',
    cost: 60,
  },
  eager: {
    play: eager,
    about: 'Buys, bids and builds with all but $50, and never trades.',
    cost: 13,
    onlyImproves: true,
  },
  patient: {
    play: patient,
    about: 'Keeps enough for the highest rent on the board, and never bids or trades.',
    cost: 13,
    onlyImproves: true,
  },
  random: { play: random, about: 'Picks any legal action at random.', cost: 1500 },
};
