import type { Offer, OfficialAction } from '../../../models/official/actions.js';
import { acceptsOffer } from '../../../models/official/bots/bargaining.js';
import { whyIllegal } from '../../../models/official/machine/legal.js';
import { offersLeft } from '../../../models/official/machine/trade.js';
import type { OfficialTypes } from '../../../models/official/model.js';
import type { Deed } from '../../../models/official/pieces/deeds.js';
import { OFFERS_A_TURN } from '../../../models/official/rules.js';
import { activeFrom, BANK } from '../../../models/official/state.js';
import { consequences } from '../../../models/official/telling/deed-words.js';
import { termsAfterRefusal } from '../../../models/official/telling/reply.js';
import { actionText } from '../../../models/official/words.js';
import type { Dialogue } from '../dialogue.js';
import type { Table } from '../table.js';
import { bold, indented, nameOf, voiceFor, yesOrNo } from '../text.js';
import { goodsIn, heldBy, ofOneOwner, type Typed } from './goods.js';
import { slip } from './reading.js';
import { groupsScreen } from './screens.js';

type OfficialTable = Table<OfficialTypes>;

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
  dialogue.say(...indented(consequences(state, offer, voiceFor(names))));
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

/** Makes the offer. A bot that refuses says what it would take, so that nobody has to guess ten times. */
function* offered(dialogue: Dialogue, { state, names, seats }: OfficialTable, offer: Offer): Generator<OfficialAction> {
  const isAccepted = seats[offer.to] === 'trader' && acceptsOffer({ ...state, offer });
  yield { type: 'offer', ...offer };
  const terms = isAccepted ? null : termsAfterRefusal(state, offer, seats[offer.to], voiceFor(names));
  if (terms) dialogue.say(`  ${terms.text}`);
}
