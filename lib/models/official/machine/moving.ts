import { isDouble, type Roll, sumOf } from '../../../dice/dice.js';
import type { Log } from '../events.js';
import { DEED_ON } from '../pieces/deeds.js';
import { OFFICIAL_SQUARES } from '../pieces/squares.js';
import { facesThrown, type Throws } from '../pieces/throws.js';
import { JAIL_FEE, STRIKES } from '../rules.js';
import { BANK, type OfficialState, type Player } from '../state.js';
import { charge, debtOf } from './debts.js';
import { draw } from './drawing.js';
import { goToJail, rentOrOffer, walk, windfall } from './steps.js';

// Flat lists are much quicker to read than squares of several shapes.
const KINDS = OFFICIAL_SQUARES.map(({ kind }) => kind);
const TAXES = OFFICIAL_SQUARES.map((square) => ('tax' in square ? square.tax : 0));

export function throwDice(state: OfficialState, player: Player, throws: Throws, log: Log): void {
  const roll = throws.toMove(player.seat, player.dice);
  state.rolls++;
  state.step = 'manage';
  if (player.inJail) throwInJail(state, player, roll, throws, log);
  else if (!isDouble(roll) || !state.rules.doublesRollAgain) move(state, player, roll, throws, log);
  else if (++state.doubles < STRIKES) {
    state.step = 'roll';
    move(state, player, roll, throws, log);
  } else {
    log?.push({ round: state.round, seat: player.seat, type: 'third-double', dice: facesThrown(roll) });
    goToJail(state, player, log);
  }
}

function throwInJail(state: OfficialState, player: Player, roll: Roll, throws: Throws, log: Log): void {
  const { seat } = player;
  if (isDouble(roll)) {
    release(state, player, 'double', log);
    move(state, player, roll, throws, log);
    return;
  }
  log?.push({ round: state.round, seat, type: 'jail-roll', dice: facesThrown(roll), freed: false });
  if (++player.jailRolls < STRIKES) return;
  state.agenda.push(debtOf(player, BANK, JAIL_FEE, 'jail-fee'), { type: 'move', seat, roll });
}

export function release(state: OfficialState, player: Player, by: 'card' | 'fee' | 'double', log: Log): void {
  player.inJail = false;
  player.jailRolls = 0;
  log?.push({ round: state.round, seat: player.seat, type: 'release', by });
}

export function move(state: OfficialState, player: Player, roll: Roll, throws: Throws, log: Log): void {
  const sum = sumOf(roll);
  const salary = walk(state, player, sum);
  log?.push({
    round: state.round,
    seat: player.seat,
    type: 'move',
    dice: facesThrown(roll),
    square: player.position,
    salary,
  });
  land(state, player, sum, throws, log);
}

function land(state: OfficialState, player: Player, sum: number, throws: Throws, log: Log): void {
  const square = player.position;
  const deed = DEED_ON[square];
  if (deed === null) obeySquare(state, player, sum, throws, log);
  else charge(state, player, state.owners[square], rentOrOffer(state, player, deed, sum), 'rent', log);
}

function obeySquare(state: OfficialState, player: Player, sum: number, throws: Throws, log: Log): void {
  const square = player.position;
  const kind = KINDS[square];
  if (kind === 'chance' || kind === 'community-chest') {
    const moved = draw(state, player, kind === 'chance' ? kind : 'communityChest', throws, log);
    if (moved) land(state, player, sum, throws, log);
  } else if (kind === 'tax') charge(state, player, BANK, TAXES[square], 'tax', log);
  else if (kind === 'go-to-jail') goToJail(state, player, log);
  else if (kind === 'free-parking' && state.pot > 0) {
    windfall(state, player, 'pot', state.pot, log);
    state.pot = 0;
  }
}
