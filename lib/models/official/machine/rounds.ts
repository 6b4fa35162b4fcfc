import type { Log } from '../events.js';
import { shareOf } from '../rules.js';
import { type OfficialState, wealthOf } from '../state.js';

/** Begins the next active seat's turn. False if the game ends, or round `last` is over, before that. */
export function passTurn(state: OfficialState, last: number, log: Log): boolean {
  const { players } = state;
  let seat = state.seat + 1;
  while (seat < players.length && !players[seat].active) seat++;
  if (seat >= players.length) {
    if (state.seat < players.length) endRound(state, log);
    if (state.endedBy !== null || state.round >= last) return false;
    seat = state.round++ === 0 ? (state.rules.start?.seat ?? 0) : 0;
    while (!players[seat].active) seat++;
  }
  state.seat = seat;
  state.step = players[seat].inJail ? 'jail' : 'roll';
  state.doubles = 0;
  state.offers = 0;
  state.turns++;
  return true;
}

function endRound(state: OfficialState, log: Log): void {
  const { wealthTax, basicIncome, goal, maxRounds } = state.rules;
  state.seat = state.players.length;
  state.step = 'done';
  if (state.treasury > 0 || wealthTax > 0 || basicIncome > 0) redistribute(state, log);
  if (goal === 'everyone-doubled' && everyoneDoubled(state)) state.endedBy = 'everyone-doubled';
  else if (state.round === maxRounds) state.endedBy = 'round-limit';
}

/** The wealth tax, then both taxes in equal shares, then the income. */
function redistribute(state: OfficialState, log: Log): void {
  const { players, rules, round } = state;
  for (const { cash } of players) state.treasury += shareOf(cash, rules.wealthTax);
  const potShare = Math.floor(state.treasury / state.activePlayers);
  state.treasury -= potShare * state.activePlayers;
  for (const player of players) {
    if (!player.active) continue;
    const wealthTax = shareOf(player.cash, rules.wealthTax);
    player.cash += potShare + rules.basicIncome - wealthTax;
    log?.push({ round, seat: player.seat, type: 'redistribution', wealthTax, potShare, income: rules.basicIncome });
  }
}

function everyoneDoubled(state: OfficialState): boolean {
  return state.players.every((player) => player.active && wealthOf(state, player) >= 2 * player.openingWealth);
}
