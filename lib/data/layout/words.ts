import type { Cell } from '../cells/row.js';

function matching(pattern: string): (cell: Cell | undefined) => boolean {
  const expression = new RegExp(pattern, 'iu');
  return (cell) => typeof cell === 'string' && expression.test(cell.slice(0, 200));
}
const anyOf = (words: string): string => String.raw`(?<!\p{L})(?:${words.trim().split(/\s+/).join('|')})(?!\p{L})`;
const END = String.raw`(?: ?\(.*\)|[^\p{L}\d]*)$`;

const MONEY = `wealth worth cash money amounts? balances? incomes? values? assets vermögen geld betrag einkommen
  richesse patrimoine argent montant revenu riqueza dinero patrimonio`;
const INDEX = 'id index no nr number rank place years? date weights? jahr gewicht poids';
const LABEL = `${INDEX} tables? groups? teams? games? class names? players? students? tokens? seats? rounds? country
  tisch gruppe spieler figur runden? groupe joueur nom mesa grupo jugador nombre`;
const SUM = `(?:sub-?|grand)?totals? sum (?:zwischen|gesamt)?summe (?:ins)?gesamt somme totale totaal suma summa razem
  итого 合計 合计`;
const MEAN = 'mean average avg median mittelwert durchschnitt moyenne promedio';
const [MOST, LEAST] = ['max(?:imum)? highest', 'min(?:imum)? lowest'];

export const [namesMoney, namesMean, namesTotal] = [MONEY, MEAN, `${SUM} ${MEAN}`].map(anyOf).map(matching);
const just = (words: string): string => String.raw`^\W*(?:grand |sub )?${anyOf(words)}${END}`;
export const [isSum, isTotal] = [SUM, `${SUM} ${MEAN}`].map(just).map(matching);
export const namesStatistic = matching(anyOf(`count range sd std stdev deviation gini ${MOST} ${LEAST}`));
export const [namesExtreme, namesLeast] = [`${MOST} ${LEAST}`, LEAST].map(anyOf).map(matching);
export const isHeadingWord = matching(`^#$|${anyOf(`${MONEY} ${LABEL}`)}`);
/** "Players" is one, where "Player 4" is somebody. */
export const isBareHeading = (cell: Cell): boolean => isHeadingWord(cell) && !/\d/.test(String(cell));
/** "Table" and "Household id" only label, where "Game result" may not. */
export const isLabel = matching(String.raw`^(?:#|(?:[\W_]*${anyOf(LABEL)})+${END})|${anyOf(INDEX)}${END}`);
/** "Round 20" and "End of game" say when an amount was counted. */
export const namesMoment = matching(anyOf(String.raw`\d+ after end\sof nach après fin\sd[eu] después`));
export const namesStart = matching(anyOf(String.raw`start\p{L}* initiale? inicial anfangs?\p{L}* départ`));
export const opensNote = matching(
  String.raw`^(?:# |//|[*†‡¹²³]+ ?\S+ \S+ |\(\w\) |(?:sources?|notes?|quelle|hinweis|fuente) ?:|(?:exported|generated|printed):? (?:\d|(?:on|at|by|from|with) ))`,
);
export const isSentence = matching(String.raw`\p{L}{2}.*? .*?\p{L}{2}.*? .*?\p{L}{2}`);
export const isUnit = (cell: Cell): boolean => /^([([].*[)\]]|(in )?(\p{Sc}|[A-Z]{3}|dollars|euros))$/u.test(`${cell}`);
export const isRemark = (cell: Cell): boolean => isBareHeading(cell) || isSentence(cell);
export const isYear = (cell: Cell): boolean => /^(19[5-9]|20[0-4])\d$/.test(String(cell));
/** A formula or its error, an amount among words, or a word for having nothing. */
export const standsForAmount = matching(
  String.raw`^(?!.*\b(?:19|20)\d\d\b)(?:[#=][A-Z]|[-+]?inf(?:inity)?$|(?:bankrupt|broke|none|nothing|zero|out)$|(?:.* )?\p{Sc}?\d{2})`,
);
