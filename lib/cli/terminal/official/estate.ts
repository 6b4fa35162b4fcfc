import { money } from '../../../input/text.js';
import type { DeedAction, OfficialAction } from '../../../models/official/actions.js';
import { liftCost } from '../../../models/official/machine/estate.js';
import { whyIllegal } from '../../../models/official/machine/legal.js';
import { type Deed, deedsIn } from '../../../models/official/pieces/deeds.js';
import type { OfficialState } from '../../../models/official/state.js';
import { shortName } from '../../../models/official/telling/deed-words.js';
import { deedsNamed, itemsIn, slip } from './reading.js';

// Building, selling, mortgaging and lifting, several in one line.

const VERBS = { build: 'build on', sell: 'sell from', mortgage: 'mortgage', lift: 'lift the mortgage on' };

/** One action on each of `deeds` that allows it, or for buildings `count` of them, spread evenly. */
interface Order {
  deeds: Deed[];
  count: number;
}

/** Where the seat that is asked may do this, with what each would cost or raise. */
export function menuFor(state: OfficialState, type: DeedAction): string[] {
  const owned = deedsIn(state.players[state.asked].deeds);
  const open = owned.filter(({ square }) => whyIllegal(state, { type, square }) === null);
  if (open.length === 0) throw slip(`There is nothing to ${VERBS[type]}${whyNowhere(state, type, owned)}.`);
  const amountOf = (deed: Deed): number =>
    ({ build: deed.group.houseCost, sell: deed.group.houseCost / 2, mortgage: deed.mortgage, lift: liftCost(deed) })[
      type
    ];
  return open.map(
    (deed) =>
      `  ${`${deed.square}`.padStart(2)} ${shortName(deed).padEnd(14)} ${deed.group.name.padEnd(11)} ${money(amountOf(deed))}`,
  );
}

function whyNowhere(state: OfficialState, type: DeedAction, owned: Deed[]): string {
  const { wholeGroups } = state.players[state.asked];
  if (type === 'build' && wholeGroups === 0) return ': you need a whole colour group';
  const near = owned.filter(
    ({ bit }) => bit & { build: wholeGroups, lift: state.mortgaged, sell: 0, mortgage: ~state.mortgaged }[type],
  );
  if (near.length === 0) return '';
  const { deed, reason } = mainObstacle(near, ({ square }) => whyIllegal(state, { type, square }));
  return `. For ${deed.name}, ${reason}`;
}

/** Of several deeds, the one whose reason says most: not that it waits for the others, or has been done. */
function mainObstacle(deeds: Deed[], whyNot: (deed: Deed) => string | null): { deed: Deed; reason: string | null } {
  const deed = deeds.find((one) => !/evenly|already/.test(whyNot(one) ?? '')) ?? deeds[0];
  return { deed, reason: whyNot(deed) };
}

/** The actions that `line` asks for, such as "5 15", "park place" or "orange 6". A slip in it stops them all. */
export function actionsFor(
  state: OfficialState,
  type: DeedAction,
  line: string,
  names: string[],
): Iterable<OfficialAction> {
  const isOwn = ({ square }: Deed): boolean => state.owners[square] === state.asked;
  const isBuilding = type === 'build' || type === 'sell';
  const orders: Order[] = [];
  let takesCount = false;
  for (const item of itemsIn(line)) {
    const isNumber = /^\d+$/.test(item);
    if (takesCount && isNumber) orders[orders.length - 1].count = Number(item);
    else {
      const deeds = deedsNamed(item, isOwn);
      orders.push({ deeds, count: isBuilding ? 1 : deeds.length });
    }
    takesCount = isBuilding && !isNumber;
  }
  return carriedOut(state, type, orders, names);
}

function* carriedOut(
  state: OfficialState,
  type: DeedAction,
  orders: Order[],
  names: string[],
): Generator<OfficialAction> {
  const whyNot = ({ square }: Deed): string | null => whyIllegal(state, { type, square }, (seat) => names[seat]);
  const isStillOpen = sameQuestion(state);
  for (const { deeds, count } of orders) {
    // The dearest street gets the odd house, and the cheapest loses it.
    const inOrder = type === 'build' ? [...deeds].reverse() : deeds;
    for (let done = 0; done < count && isStillOpen(); done++) {
      const deed = inOrder.find((one) => whyNot(one) === null);
      if (deed) yield { type, square: deed.square };
      else if (done > 0 && (type === 'mortgage' || type === 'lift')) break;
      else {
        const obstacle = mainObstacle(inOrder, whyNot);
        throw slip(`You cannot ${VERBS[type]} ${obstacle.deed.name}: ${obstacle.reason}.`);
      }
    }
  }
}

/** True until the question now open is settled, as a debt is once the money is there. */
export function sameQuestion(state: OfficialState): () => boolean {
  const { question, turns, agenda } = state;
  const [task] = agenda;
  return () => state.question === question && state.turns === turns && state.agenda[0] === task;
}
