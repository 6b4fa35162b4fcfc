export const DECK_NAMES = ['chance', 'communityChest'] as const;
export type DeckName = (typeof DECK_NAMES)[number];

export type Card = { readonly text: string } & (
  | { readonly effect: 'move-to'; readonly square: number }
  | { readonly effect: 'next-railroad' | 'next-utility' | 'back-three' | 'go-to-jail' | 'jail-card' }
  | { readonly effect: 'collect' | 'pay' | 'collect-from-each' | 'pay-each'; readonly amount: number }
  | { readonly effect: 'repairs'; readonly house: number; readonly hotel: number }
);

const TO_GO: Card = { text: 'Move on to Go', effect: 'move-to', square: 0 };
const NEXT_RAILROAD: Card = { text: 'On to the next railroad, at twice the rent', effect: 'next-railroad' };
const TO_JAIL: Card = { text: 'You are arrested', effect: 'go-to-jail' };
const JAIL_CARD: Card = { text: 'Keep this card: it opens the jail once', effect: 'jail-card' };

/** The effects are those of the US edition of 2008. A card's place in its list is its number in `decks`. */
export const CARDS: Readonly<Record<DeckName, readonly Card[]>> = {
  chance: [
    TO_GO,
    { text: 'Move on to Reading Railroad', effect: 'move-to', square: 5 },
    { text: 'Move on to St. Charles Place', effect: 'move-to', square: 11 },
    { text: 'Move on to Illinois Avenue', effect: 'move-to', square: 24 },
    { text: 'Move on to Boardwalk', effect: 'move-to', square: 39 },
    NEXT_RAILROAD,
    NEXT_RAILROAD,
    { text: 'On to the next utility, at ten times a new roll', effect: 'next-utility' },
    { text: 'Three squares back', effect: 'back-three' },
    TO_JAIL,
    JAIL_CARD,
    { text: 'Your shares do well', effect: 'collect', amount: 50 },
    { text: 'An old investment pays off', effect: 'collect', amount: 150 },
    { text: 'A parking ticket', effect: 'pay', amount: 15 },
    { text: 'You treat the whole table', effect: 'pay-each', amount: 50 },
    { text: 'Your roofs leak: $25 a house, $100 a hotel', effect: 'repairs', house: 25, hotel: 100 },
  ],
  communityChest: [
    TO_GO,
    TO_JAIL,
    JAIL_CARD,
    { text: 'You win a raffle', effect: 'collect', amount: 200 },
    { text: 'A bonus at work', effect: 'collect', amount: 100 },
    { text: 'A gift from an aunt', effect: 'collect', amount: 100 },
    { text: 'You sell your old piano', effect: 'collect', amount: 100 },
    { text: 'A good yard sale', effect: 'collect', amount: 50 },
    { text: 'A weekend job', effect: 'collect', amount: 25 },
    { text: 'A deposit comes back', effect: 'collect', amount: 20 },
    { text: 'Coins in the sofa', effect: 'collect', amount: 10 },
    { text: 'The car breaks down', effect: 'pay', amount: 100 },
    { text: 'A trip to the dentist', effect: 'pay', amount: 50 },
    { text: 'An evening class', effect: 'pay', amount: 50 },
    { text: 'You win a bet with everyone', effect: 'collect-from-each', amount: 10 },
    { text: 'New drains: $40 a house, $115 a hotel', effect: 'repairs', house: 40, hotel: 115 },
  ],
};

export const DECK_SIZE = CARDS.chance.length;

/** Each deck's card numbers, top first. */
export type Decks = Record<DeckName, number[]>;

export function jailCardOf(deck: DeckName): number {
  return CARDS[deck].indexOf(JAIL_CARD);
}
