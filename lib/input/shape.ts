import type * as v from 'valibot';

/** A field that can be given as text. A model's options are such. */
export interface TextField {
  schema: v.GenericSchema;
  /** It holds dollars, so `1,500` may well be meant as one amount. */
  money?: boolean;
}

/** The kinds of value that a field takes, which say how its text is read and which control suits it. */
export interface Shape {
  number?: NumberKind;
  names: string[];
  /** Any text at all, as a seed is. */
  text: boolean;
  boolean: boolean;
  /** The shape of each item, if it takes a list. */
  list?: Shape;
  /** Only JSON can spell it: an object, or a list of lists. */
  json: boolean;
}

export interface NumberKind {
  whole: boolean;
  money: boolean;
  min: number;
  max: number;
}

/** What we look at in a valibot schema, or in one action of its pipe. */
export interface Part {
  kind: string;
  type: string;
  pipe?: Part[];
  wrapped?: Part;
  options?: unknown[];
  item?: Part;
  literal?: unknown;
  requirement?: unknown;
}

/** @example shapeOf({ schema: v.union([v.literal('none'), v.number()]) }) // { names: ['none'], number: { … }, … } */
export function shapeOf({ schema, money = false }: TextField): Shape {
  const shape: Shape = { names: [], text: false, boolean: false, json: false };
  add(shape, schema, []);
  for (const kind of [shape.number, shape.list?.number]) if (kind) kind.money = money;
  return shape;
}

export function isShare({ min, max }: NumberKind): boolean {
  return min >= 0 && max <= 1;
}

/** `around` are the actions of the pipes that hold `part`. */
function add(shape: Shape, part: Part, around: Part[]): void {
  const { type, pipe, wrapped, options = [], item } = part;
  if (pipe) add(shape, pipe[0], [...pipe.slice(1), ...around]);
  else if (wrapped) add(shape, wrapped, around);
  else if (type === 'union') for (const option of options) add(shape, option as Part, around);
  else if (type === 'picklist' || type === 'literal')
    addConstants(shape, type === 'literal' ? [part.literal] : options);
  else if (type === 'number') shape.number = numberKind(around);
  else if (type === 'string') shape.text = true;
  else if (type === 'boolean') shape.boolean = true;
  else if (type === 'array' && item) {
    shape.list = shapeOf({ schema: item as v.GenericSchema });
    shape.json ||= shape.list.json || shape.list.list !== undefined;
  } else if (type !== 'function') shape.json = true;
}

function addConstants(shape: Shape, constants: unknown[]): void {
  const numbers = constants.filter((constant) => typeof constant === 'number');
  shape.names.push(...constants.filter((constant) => typeof constant === 'string'));
  if (numbers.length === 0) return;
  const [min, max] = [Math.min(...numbers), Math.max(...numbers)];
  shape.number ??= { whole: numbers.every(Number.isInteger), money: false, min, max };
}

function numberKind(actions: Part[]): NumberKind {
  const bound = (name: string): number | undefined => actions.find(({ type }) => type === name)?.requirement as number;
  return {
    whole: actions.some(({ type }) => type === 'integer'),
    money: false,
    min: bound('min_value') ?? Number.NEGATIVE_INFINITY,
    max: bound('max_value') ?? Number.POSITIVE_INFINITY,
  };
}
