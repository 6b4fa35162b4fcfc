import { money } from '../../../input/text.js';
import type { Reply, Voice } from '../../choices/words.js';
import { netCash, type Offer, type OfficialAction } from '../actions.js';
import { leastAcceptable } from '../bots/bargaining.js';
import { OFFICIAL_BOTS, type OfficialBotName } from '../bots/bots.js';
import type { OfficialEvent } from '../events.js';
import { whyNotOffer } from '../machine/trade.js';
import { goodsText } from '../narration.js';
import type { OfficialState } from '../state.js';

/** The answer to this turn's last offer. A refusal stands for the rest of the turn, so that its maker can raise cash. */
export function replyTo(
  latest: OfficialEvent[],
  voice: Voice,
  state: OfficialState,
  seats: string[],
): Reply<OfficialAction> | null {
  if (state.question !== 'manage' || state.offers === 0) return null;
  const answered = latest.filter((event) => 'give' in event).at(-1);
  if (!answered) return null;
  const { type, to, give, take } = answered;
  const deal = `${goodsText(give)} for ${goodsText(take)}`;
  if (type === 'trade') return { text: `${voice.name(to)} accepts ${deal}.` };
  const terms = termsAfterRefusal(state, { to, give, take }, seats[to], voice);
  return {
    ...terms,
    text: `${voice.name(to)} refuses ${deal}.${terms ? ` ${terms.text}` : ''}`,
    refused: { type: 'offer', to, give, take },
  };
}

/** What a bot says when it has refused: `trader` names its price, as things now stand. */
export function termsAfterRefusal(
  state: OfficialState,
  offer: Offer,
  strategy: string,
  { name }: Voice,
): Reply<OfficialAction> | null {
  const bot = name(offer.to);
  if (OFFICIAL_BOTS[strategy as OfficialBotName]?.onlyImproves) return { text: `${bot} never trades.` };
  const isOnlyCash = [offer.give, offer.take].every(({ deeds, jailCards }) => !deeds?.length && !jailCards?.length);
  if (strategy !== 'trader' || isOnlyCash) return null;
  const least = leastAcceptable(state, offer);
  const more = netCash(least) - netCash(offer);
  const deal = `${goodsText(least.give)} for ${goodsText(least.take)}`;
  // Its maker may have mortgaged or built since, which changes what the deal is worth to them.
  const price = `${bot} would ${more > 0 ? `agree to a deal that is ${money(more)} better: ` : 'now agree to '}${deal}`;
  const obstacle = whyNotOffer(state, least, name);
  return obstacle
    ? { text: `${price}, but ${obstacle}.` }
    : { text: `${price}.`, agreeable: { type: 'offer', ...least } };
}
