/** What a notebook must hold. A cell or an output that does not fit is set aside, and the rest is still read. */
import * as v from 'valibot';
import type { MimeBundle } from '../display/display.js';
import type { Cell, Notebook, Output } from './ipynb-types.js';

/** Levels of JSON in one output. */
export const DEEPEST = 200;

/** Long text is stored whole or as a list of lines. */
const text = v.pipe(
  v.union([v.string(), v.array(v.string())]),
  v.transform((value) => [value].flat().join('')),
);
const bundle = v.pipe(
  v.record(v.string(), v.unknown()),
  v.transform((data) => mapText(data, (whole) => whole)),
);
const knownOutput = v.variant('output_type', [
  v.looseObject({ output_type: v.literal('stream'), name: v.fallback(v.string(), 'stdout'), text }),
  v.looseObject({
    output_type: v.picklist(['display_data', 'execute_result']),
    data: bundle,
    metadata: v.fallback(v.looseObject({}), () => ({})),
  }),
  v.looseObject({
    output_type: v.literal('error'),
    ename: v.string(),
    evalue: v.string(),
    traceback: v.optional(v.array(v.string())),
  }),
]);

/** Tags that were typed as one text must still remove what they name. */
const tags = v.pipe(
  v.unknown(),
  v.transform((given) =>
    typeof given === 'string' ? given.split(/\s*,\s*/) : [given].flat().filter((tag) => typeof tag === 'string'),
  ),
);
const cellMetadata = v.fallback(v.looseObject({ tags: v.optional(tags) }), () => ({}));
const outputs = v.pipe(
  v.nullish(v.unknown(), () => []),
  v.transform((given) => [given].flat().map(readOutput)),
);
const knownCell = v.variant('cell_type', [
  v.looseObject({
    cell_type: v.literal('code'),
    source: text,
    metadata: cellMetadata,
    execution_count: v.fallback(v.nullable(v.number()), null),
    outputs,
  }),
  v.looseObject({
    cell_type: v.picklist(['markdown', 'raw']),
    source: text,
    metadata: cellMetadata,
    attachments: v.optional(v.fallback(v.record(v.string(), bundle), () => ({}))),
  }),
]);
const metadata = v.looseObject({
  kernelspec: v.optional(v.looseObject({ language: v.optional(v.string()) })),
  language_info: v.optional(v.looseObject({ name: v.optional(v.string()) })),
});

export const notebookSchema: v.GenericSchema<unknown, Notebook> = v.looseObject({
  nbformat: v.literal(4),
  metadata: v.nullish(metadata, {}),
  cells: v.array(v.pipe(v.unknown(), v.transform(readCell))),
});

function readCell(original: unknown): Cell {
  const parsed = v.safeParse(knownCell, original, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const given = Object(original);
  const source = v.parse(v.fallback(text, ''), given.source);
  const description = described('a cell', parsed.issues[0]);
  return { cell_type: 'unknown', source, metadata: v.parse(cellMetadata, given.metadata), description, original };
}

/** An output from a file or from a kernel. */
export function readOutput(original: unknown): Output {
  if (isNestedBeyond(DEEPEST, original)) {
    const description = `an output that is nested more than ${DEEPEST} deep`;
    return {
      output_type: 'unknown',
      description,
      original: { output_type: 'stream', name: 'stderr', text: `Left out: ${description}.` },
    };
  }
  const parsed = v.safeParse(knownOutput, original, { abortEarly: true });
  if (parsed.success) return parsed.output;
  return { output_type: 'unknown', description: described('an output', parsed.issues[0]), original };
}

function described(thing: string, issue: v.BaseIssue<unknown>): string {
  const isOfOtherType = issue.type === 'variant' && issue.path && typeof issue.input === 'string';
  return isOfOtherType
    ? `${thing} of the unknown type ${received(issue)}`
    : `${thing} that is damaged (${faultIn(issue)})`;
}

export function faultIn(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue) ?? 'its content';
  const expected = issue.expected?.replace(/[()]/g, '').replaceAll('|', 'or');
  return `${field} ${issue.input === undefined ? 'is missing' : `should be ${expected}, got ${received(issue)}`}`;
}

function received({ input, received }: v.BaseIssue<unknown>): string {
  return typeof input === 'string' ? JSON.stringify(input.slice(0, 40)) : received;
}

export function isNestedBeyond(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isNestedBeyond(levels - 1, inner));
}

/** Changes each form in a bundle that is text, given whole. JSON stays as it is. */
export function mapText(data: MimeBundle, change: (whole: string) => unknown): MimeBundle {
  const forms = Object.entries(data).map(([type, value]) => {
    const isText = !/[/+]json$/.test(type) && v.is(text, value);
    return [type, isText ? change([value].flat().join('')) : value];
  });
  return Object.fromEntries(forms);
}
