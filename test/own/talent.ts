/** A model with traits, as the text of a file. It ends early in some games, so that not all run to every round. */
export const TALENT_FILES = {
  'talent.js': `export default {
    name: 'talent',
    defaults: { players: 3, startingCash: 10, maxRounds: 6 },
    options: { luck: 0.5 },
    setup: ({ wealth, random }) => ({ talent: wealth.map(() => 0.6 + 0.1 * random.normal()) }),
    round({ wealth, options, state, random }) {
      for (let seat = 0; seat < wealth.length; seat++) {
        wealth[seat] *= random.uniform() < options.luck * state.talent[seat] ? 2 : 0.75;
      }
      return Math.max(...wealth) > 39 ? 'fortune' : undefined;
    },
    traits: ({ state }) => ({ talent: state.talent }),
  };`,
  'by-game.js':
    'export const winnersTalent = ({ wealth, traits }) => traits.talent[wealth.indexOf(Math.max(...wealth))];',
  'by-round.js': `export const poor = ({ wealth }) => wealth.filter((amount) => amount < 10).length;
    export const when = ({ round, spec }) => (round === 0 ? null : round * spec.luck);`,
};
