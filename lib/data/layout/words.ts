import type { Cell } from '../cells/row.js';

// Words only break ties, and say what to ask about. Whatever they decide is named in the notes.

function anyOf(words: string): RegExp {
  return new RegExp(String.raw`(?<!\p{L})(?:${words.trim().split(/\s+/).join('|')})(?!\p{L})`, 'iu');
}

const MONEY = anyOf(`wealth worth cash money amounts? balances? incomes? values? assets vermögen geld betrag einkommen
  richesse patrimoine argent montant revenu riqueza dinero patrimonio`);
const LABEL = anyOf(`tables? groups? teams? games? class names? players? students? tokens? seats? id index no nr number
  rank place rounds? years? date country weights? tisch gruppe spieler figur runden? jahr gewicht groupe joueur nom
  poids mesa grupo jugador nombre`);
const SUMMARY = anyOf(`(?:sub-?|grand)?totals? sum mean average avg median (?:zwischen|gesamt)?summe (?:ins)?gesamt
  mittelwert durchschnitt somme moyenne totale totaal suma promedio summa razem итого 合計 合计`);
const STATISTIC = anyOf('max(?:imum)? min(?:imum)? count range sd std stdev deviation gini highest lowest');
const FIRST_NAME = anyOf('max min');
/** "Round 20" and "End of game" say when an amount was counted. */
const MOMENT = anyOf(String.raw`\d+ after end\sof nach après fin\sd[eu] después`);
const NOTE =
  /^(?:# |\/\/|[*†‡¹²³]+ ?\S+ \S+ |\(\w\) |(?:sources?|notes?|quelle|hinweis|fuente) ?:|(?:exported|generated|printed) )/i;

/** What stands where an amount should: a formula's error, an amount among words, or a word for having nothing. */
const NO_AMOUNT = /^#[A-Z]|^[-+]?inf(inity)?$|^(bankrupt|broke|none|nothing|zero|out)$|(^| )\p{Sc}?\d{2}/iu;

export const standsForAmount = (cell: Cell): boolean =>
  NO_AMOUNT.test(String(cell)) && !/\b(19|20)\d\d\b/.test(String(cell));
export const namesMoney = (cell: Cell): boolean => MONEY.test(String(cell));
export const isHeadingWord = (cell: Cell): boolean => cell === '#' || namesMoney(cell) || LABEL.test(String(cell));
export const namesLabel = (cell: Cell): boolean =>
  isHeadingWord(cell) && !namesMoney(cell) && !MOMENT.test(String(cell));
/** "Players" is one, where "Player 4" is somebody. */
export const isBareHeading = (cell: Cell): boolean => isHeadingWord(cell) && !/\d/.test(String(cell));
export const namesSummary = (cell: Cell): boolean => typeof cell === 'string' && SUMMARY.test(cell);
export const namesStatistic = (cell: Cell): boolean => typeof cell === 'string' && STATISTIC.test(cell);
export const mayNamePlayer = (cell: Cell): boolean => FIRST_NAME.test(String(cell));
export const opensNote = (cell: Cell): boolean => typeof cell === 'string' && NOTE.test(cell);
export const isSentence = (cell: Cell): boolean =>
  /\p{L}{2}.*? .*?\p{L}{2}.*? .*?\p{L}{2}/u.test(String(cell).slice(0, 200));
