import type { OfficialAction } from '../../../models/official/actions.js';
import type { OfficialEvent } from '../../../models/official/events.js';
import { officialMatch } from '../../../models/official/match.js';
import { official } from '../../../models/official/model.js';
import type { OfficialPending } from '../../../models/official/pending.js';
import { MOST_SEATS } from '../../../models/official/rules.js';
import { HOUSE_RULES, houseRulesOf } from '../../../models/official/spec/options.js';
import type { OfficialSpec } from '../../../models/official/spec/spec.js';
import type { OfficialState } from '../../../models/official/state.js';
import { flagFor } from '../../flags.js';
import type { TerminalGame } from '../terminal-game.js';
import { OTHER_KEYS } from '../text.js';
import { narrate } from './narration.js';
import { askForActions } from './questions.js';
import { boardScreen, LEGEND, roundHeading } from './screens.js';

export interface OfficialAtTerminal {
  spec: OfficialSpec;
  state: OfficialState;
  event: OfficialEvent;
  pending: OfficialPending;
  choice: OfficialAction;
}

const ENDINGS: Record<string, { cause: string; feat: string }> = {
  'last-player': { cause: 'all but one are bankrupt', feat: 'as the last one in' },
  'round-limit': { cause: 'that was the last round', feat: 'with the most in cash, deeds and buildings' },
  'everyone-doubled': { cause: 'everyone has doubled their stake', feat: 'all together' },
};

export const officialAtTerminal: TerminalGame<OfficialAtTerminal> = {
  model: official,
  mostSeats: MOST_SEATS,
  saved: {
    format: 'monopoly-lab official game',
    keys: ['game', 'players', 'maxRounds', 'strategies', ...HOUSE_RULES, 'seed', 'choices'],
  },
  match: officialMatch,
  introduction(spec) {
    const changed = houseRulesOf(spec);
    return [
      'The last player who is not bankrupt wins. The dice roll by themselves, and after your roll you may build and trade.',
      ...(changed.length > 0 ? [`House rules: ${changed.map((key) => `${flagFor(key)} ${spec[key]}`).join(' ')}`] : []),
      LEGEND,
    ];
  },
  keys: `At any question, ? lists the keys, ${OTHER_KEYS}.`,
  screen: boardScreen,
  heading: roundHeading,
  narrate,
  ask: askForActions,
  isOut: ({ players }, seat) => !players[seat].active,
  ending: ({ endedBy }) => ENDINGS[endedBy as string],
};
