import type { Sfc32 } from '../../../dice/sfc32.js';
import type { OfficialAction } from '../actions.js';
import type { OfficialState } from '../state.js';
import { random } from './random.js';
import { eager, patient } from './savers.js';
import { trader } from './trader.js';

/** A built-in player. `chance` is the game's own stream for random choices. Once released, its play never changes. */
export type OfficialBot = (state: OfficialState, chance: () => Sfc32) => OfficialAction;

/** The bots that can answer one question for a user's strategy. They use no chance, so its answers replay. */
export const STAND_INS = { trader, eager, patient };

export const OFFICIAL_BOTS = { ...STAND_INS, random } satisfies Record<string, OfficialBot>;

export type OfficialBotName = keyof typeof OFFICIAL_BOTS;
export const OFFICIAL_BOT_NAMES = Object.keys(OFFICIAL_BOTS) as OfficialBotName[];
