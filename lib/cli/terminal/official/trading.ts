import { listed, money } from '../../../input/text.js';
import type { Goods, Offer, OfficialAction } from '../../../models/official/actions.js';
import { acceptsOffer } from '../../../models/official/bots/bargaining.js';
import { interestOn } from '../../../models/official/machine/estate.js';
import { whyIllegal } from '../../../models/official/machine/legal.js';
import { offersLeft } from '../../../models/official/machine/trade.js';
import type { OfficialTypes } from '../../../models/official/model.js';
import { COLOUR_GROUPS, type Deed, deedOn, setOf } from '../../../models/official/pieces/deeds.js';
import { OFFERS_A_TURN } from '../../../models/official/rules.js';
import { activeFrom, BANK, type OfficialState } from '../../../models/official/state.js';
import { actionText } from '../../../models/official/words.js';
import type { Dialogue } from '../dialogue.js';
import type { Table } from '../table.js';
import { bold, nameOf, voiceFor, yesOrNo } from '../text.js';
import { goodsIn, heldBy, ofOneOwner, type Typed } from './goods.js';
import { slip } from './reading.js';
import { groupsScreen } from './screens.js';

type OfficialTable = Table<OfficialTypes>;

const HINT_STEP = 10;
const LARGEST_HINT = 5000;

/** Asks what is wanted, from whom and for what. Nothing if the player thinks better of it, and null if they leave. */
export async function askForOffer(
  dialogue: Dialogue,
  table: OfficialTable,
  wanted: string,
): Promise<Iterable<OfficialAction> | null> {
  const { state, names } = table;
  const { seat } = state;
  if (offersLeft(state) === 0)
    throw slip(state.rules.trading ? `A turn has at most ${OFFERS_A_TURN} offers.` : 'This game has no trading.');
  const theirs = (deed: Deed): boolean => ![BANK, seat].includes(state.owners[deed.square]);
  const mine = (deed: Deed): boolean => state.owners[deed.square] === seat;

  if (wanted === '')
    dialogue.say(...groupsScreen(state, names), 'Name deeds, $100, card or nothing. Enter alone calls it off.');
  const readTake = (line: string): Typed | '' => line && ofOneOwner(state, goodsIn(line, theirs, "another player's"));
  const take = wanted === '' ? await dialogue.askUntilValid('  You want:', readTake) : readTake(wanted);
  if (!take) return take === null ? null : [];
  const to = await partnerFor(dialogue, table, take.deeds);
  if (to === null || to === '') return to === null ? null : [];

  const offer = await dialogue.askUntilValid(`  You give ${nameOf(names, to)}:`, (line) => {
    if (line === '') return line;
    const made = {
      type: 'offer',
      to,
      give: heldBy(state, seat, goodsIn(line, mine, 'yours')),
      take: heldBy(state, to, take),
    } as const;
    const reason = whyIllegal(state, made, (one) => names[one]);
    if (reason) throw slip(`That cannot be offered: ${reason}. Enter alone calls it off.`);
    return made;
  });
  if (!offer) return offer === null ? null : [];
  dialogue.say(...consequences(state, offer, names));
  const prompt = `  ${actionText(offer, voiceFor(names))}? ${bold('[y/n]')}`;
  const confirmed = await dialogue.askUntilValid(prompt, (line) => {
    const answer = line === '' ? false : yesOrNo(line);
    if (answer === undefined) throw slip('Type y or n.');
    return answer;
  });
  return confirmed === null ? null : confirmed ? offered(dialogue, table, offer) : [];
}

async function partnerFor(
  dialogue: Dialogue,
  { state, names }: OfficialTable,
  wanted: number[],
): Promise<number | '' | null> {
  const others = activeFrom(state, 0)
    .map(({ seat }) => seat)
    .filter((seat) => seat !== state.seat);
  if (wanted.length > 0) return state.owners[wanted[0]];
  if (others.length === 1) return others[0];
  return dialogue.askUntilValid(
    `  From whom? ${others.map((seat) => `${seat + 1} ${nameOf(names, seat)}`).join(', ')}:`,
    (line) => {
      if (line === '') return line;
      const chosen = others.find((seat) =>
        [`${seat + 1}`, `p${seat + 1}`, names[seat].toLowerCase()].includes(line.toLowerCase()),
      );
      if (chosen === undefined) throw slip('Type one of those numbers.');
      return chosen;
    },
  );
}

/** The groups that a trade would complete, and the mortgages that come with it. */
export function consequences(state: OfficialState, { to, give, take }: Offer, names: string[]): string[] {
  const forSide = (seat: number, gives: Goods, gets: Goods): string[] => {
    const received = setOf(gets.deeds ?? []);
    const after = (state.players[seat].deeds & ~setOf(gives.deeds ?? [])) | received;
    const whole = COLOUR_GROUPS.filter(({ set }) => received & set && (after & set) === set).map(({ name }) => name);
    const pledged = (gets.deeds ?? [])
      .map(deedOn)
      .filter(({ bit }) => state.mortgaged & bit)
      .map(({ name }) => name);
    const effects = [
      ...(whole.length > 0 ? [`have all of ${listed(whole)}`] : []),
      ...(pledged.length > 0
        ? [`pay ${money(interestOn(state, received))} of interest on the mortgaged ${listed(pledged)}`]
        : []),
    ];
    return effects.length > 0 ? [`  ${nameOf(names, seat)} would ${effects.join(', and ')}.`] : [];
  };
  return [...forSide(state.seat, give, take), ...forSide(to, take, give)];
}

/** Makes the offer. A bot that refuses says what it would take, so that nobody has to guess ten times. */
function* offered(dialogue: Dialogue, { state, names, seats }: OfficialTable, offer: Offer): Generator<OfficialAction> {
  const strategy = seats[offer.to];
  const wouldAccept = (more: number): boolean =>
    acceptsOffer({ ...state, offer: { ...offer, give: { ...offer.give, cash: (offer.give.cash ?? 0) + more } } });
  let more = 0;
  while (strategy === 'trader' && more <= LARGEST_HINT && !wouldAccept(more)) more += HINT_STEP;
  yield { type: 'offer', ...offer };
  const name = nameOf(names, offer.to);
  if (strategy === 'eager' || strategy === 'patient') dialogue.say(`  ${name} never trades.`);
  else if (more > 0 && more <= LARGEST_HINT)
    dialogue.say(`  ${name} would agree to a deal that is ${money(more)} better.`);
}
