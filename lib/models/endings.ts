/** How to speak of one way for a game to end. */
export interface EndingWords {
  /** In a legend. */
  label: string;
  /** On an axis: the share of games that end so. */
  share: string;
  /** Of one game, before the number of the round. */
  outcome: string;
  /** In the endpoint's description. */
  meaning: string;
  /** Its place in the palette, which it keeps from chart to chart. */
  look?: number;
}

/** The endings that several games share. */
export const BANKRUPTCY = {
  bankruptcy: {
    label: 'Bankruptcy',
    share: 'Games that end in bankruptcy',
    outcome: 'ended by a bankruptcy in round',
    meaning: 'a player ran out of money',
    look: 1,
  },
};

export const LAST_PLAYER = {
  'last-player': {
    label: 'One player left',
    share: 'Games that leave one player',
    outcome: 'down to one player in round',
    meaning: 'all the others were eliminated',
    look: 3,
  },
};

export const ROUND_LIMIT = {
  'round-limit': {
    label: 'Round limit',
    share: 'Games that reach the round limit',
    outcome: 'stopped at its limit, round',
    meaning: 'maxRounds were played',
    look: 5,
  },
};

/** The first release gave every cell of a sweep a share for each of these, whatever its game. */
export const ENDINGS_OF_EVERY_CELL = ['bankruptcy', 'round-limit', 'last-player', 'all-sold'] as const;

/** How a game ended. The official game and your own models add names of their own. */
export type Ending = (typeof ENDINGS_OF_EVERY_CELL)[number] | (string & {});
