import * as v from 'valibot';
import { InputError } from './input-error.js';
import { isShare, type NumberKind, type Shape, shapeOf, type TextField } from './shape.js';
import { guessNumber, hasTwoMeanings, plainNumber, unmistakable } from './typed-number.js';
import { allowedBy, badValue, describe } from './validate.js';

/** Told of text that is read as it always was, but may have been meant otherwise. */
export type Warn = (key: string, message: string) => void;

const LEADING_ZERO = /,0\d/;
/** Amounts such as 1,500 and 12,500, alone or in a list. 100,200 and 50,100,200 are more likely lists. */
const LIKE_THOUSANDS = /(^|\/)(([1-9]\d?,\d{3}(\.\d+)?(,\s*|(?=$|\/)))+|[1-9](,\d{3})+)($|\/)/;

/** Reads flags or a query, where every value is text. An unknown key keeps its text, for `validate` to refuse. */
export function readTexts(
  fields: Record<string, TextField>,
  texts: Record<string, string>,
  warn?: Warn,
): Record<string, unknown> {
  const read = (key: string, text: string): unknown =>
    Object.hasOwn(fields, key) ? new TextReader(key, fields[key], warn).value(text) : text;
  return Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, read(key, text)]));
}

/** One flag's text, where it is given. */
export function readText(key: string, schema: v.GenericSchema, text: string | undefined): unknown {
  return text === undefined ? undefined : new TextReader(key, { schema }).value(text);
}

/**
 * Reads one field's text as its schema suggests. It refuses only what it would otherwise misread, or can explain:
 * any other text that does not fit stays text, so that the schema can refuse it by name.
 */
export class TextReader {
  readonly shape: Shape;
  private readonly kind: NumberKind | undefined;

  constructor(
    readonly key: string,
    private readonly field: TextField,
    private readonly warn?: Warn,
  ) {
    this.shape = shapeOf(field);
    this.kind = this.shape.number ?? this.shape.list?.number;
  }

  /** One value. `separator` stands between its items, if it is a list. */
  value(text: string, separator = ','): unknown {
    const { shape } = this;
    if (shape.text) return text;
    if (this.isJson(text)) return this.json(text);
    const { list } = shape;
    if (list === undefined || shape.names.includes(text)) return this.item(text, shape);
    if (text === '') return shape.number || shape.names.length > 0 ? text : [];
    if (separator === ',') this.checkCommas(text);
    const items = text.split(separator).map((item) => this.item(item.trim(), list));
    const canStandAlone = typeof items[0] === 'number' ? shape.number !== undefined : shape.names.length > 0;
    return items.length === 1 && canStandAlone ? items[0] : items;
  }

  /** One number from a form, where commas make no list: so 1,500, 0,5 and 50% have one meaning each. */
  looseNumber(text: string): unknown {
    const { kind } = this;
    if (kind === undefined) return text;
    if (hasTwoMeanings(text, kind)) throw this.refusal(text, this.pointAdvice(text, kind));
    return plainNumber(text) ?? guessNumber(text, kind)?.value ?? text;
  }

  isJson(text: string): boolean {
    return (this.shape.json || this.shape.list !== undefined) && /^\s*[[{]/.test(text);
  }

  json(text: string): unknown {
    try {
      return JSON.parse(text);
    } catch (error) {
      const fault = (error as SyntaxError).message.replace(/\p{Cc}+/gu, ' ');
      throw new InputError(this.key, `${this.key} must be JSON, with its keys and words in double quotes. ${fault}.`);
    }
  }

  /** Refuses, or warns of, a list whose commas were likely meant for thousands or decimals. */
  checkCommas(text: string): void {
    const { kind } = this;
    if (kind === undefined || !text.includes(',')) return;
    const mended = withoutFalseCommas(text, kind);
    const advice = 'A comma separates the items of a list, not thousands or decimals';
    if (LEADING_ZERO.test(text)) {
      const remedy = LEADING_ZERO.test(mended) ? 'start no item with a needless 0' : `type ${mended}`;
      throw this.refusal(text, `${advice}: ${remedy}.`);
    }
    if (isShare(kind) && !areShares(text) && areShares(mended)) throw this.refusal(text, `${advice}: type ${mended}.`);
    if (kind.money ? LIKE_THOUSANDS.test(text) : isShare(kind) && text === '0,1') {
      const asRead = text.replaceAll(/,\s*/g, ' and ');
      this.warn?.(this.key, `${describe(text)} is read as a list: ${asRead}. If you meant ${mended}, type that.`);
    }
  }

  /** A number, name or boolean on its own. */
  item(text: string, { number: kind, boolean }: Shape = this.shape): unknown {
    if (boolean && (text === 'true' || text === 'false')) return text === 'true';
    if (kind === undefined) return text;
    if (hasTwoMeanings(text, kind)) {
      if (kind.whole) throw this.refusal(text, this.pointAdvice(text, kind));
      if (kind.money) this.warn?.(this.key, `${text} is read as ${Number(text)}. ${this.pointAdvice(text, kind)}`);
    }
    const number = plainNumber(text);
    if (number !== undefined) return number;
    const guess = guessNumber(text, kind);
    if (guess && this.allows(guess.value)) throw this.refusal(text, `${guess.cause}: type ${guess.value}.`);
    if (/\d,\d/.test(text)) throw this.refusal(text, 'It takes one number, with no comma.');
    return text;
  }

  private pointAdvice(text: string, kind: NumberKind): string {
    const small = Number(text);
    const other = !kind.whole || Number.isInteger(small) ? `, or ${unmistakable(small)} if you meant that` : '';
    return `A point starts the decimals here, and does not separate thousands: type ${text.replace('.', '')}${other}.`;
  }

  private allows(number: number): boolean {
    return v.is(this.field.schema, number) || v.is(this.field.schema, [number]);
  }

  private refusal(text: string, advice: string): InputError {
    return new InputError(this.key, `${badValue(this.key, allowedBy(this.field.schema), text).message} ${advice}`);
  }
}

/** The list as it was probably meant: 1,000,2,000 as 1000,2000, and the shares 0,25,0,5 as 0.25,0.5. */
function withoutFalseCommas(text: string, kind: NumberKind): string {
  const mend = (piece: string): string => {
    const value = guessNumber(piece, kind)?.value;
    return value === undefined || (kind.whole && !Number.isInteger(value)) ? piece : String(value);
  };
  if (mend(text) !== text) return mend(text);
  if (isShare(kind)) return text.replace(/(?<![\d.])0,(?!0,)\d+(?![\d.])/g, mend);
  const withoutZeros = text.replace(/(?<!\d|\d\.)\d+(,0\d+)+/g, mend);
  return kind.money ? withoutZeros.replace(/(?<![\d.])[1-9]\d?,\d{3}(?!\d)/g, mend) : withoutZeros;
}

function areShares(text: string): boolean {
  return text.split(',').every((item) => Number(item) <= 1);
}
