import { USUAL_GAME } from '../../report/among-games.js';

/** No class played these games. */
export const EXAMPLE = {
  by: 'Table',
  played: { game: USUAL_GAME, maxRounds: 20 },
  text: `An invented class, after 20 rounds
Table	Token	Wealth
Window	Hat	$2,940
Window	Boot	$1,410
Window	Dog	$2,120
Window	Car	$780
Door	Hat	$1,860
Door	Ship	$2,050
Door	Iron	$1,690
Door	Cat	$2,230
Corner	Dog	$4,870
Corner	Car	$310
Corner	Boot	$1,150
`,
};
