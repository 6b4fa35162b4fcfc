import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import type * as v from 'valibot';

/** One of our schemas as JSON Schema 2020-12, less what JSON cannot carry. */
export function jsonSchemaOf(schema: v.GenericSchema): JsonSchema {
  const { $schema, ...converted } = toJsonSchema(schema, {
    target: 'draft-2020-12',
    // Of several schemas in one pipe, the last says most.
    typeMode: 'output',
    // Every number in JSON is finite, and a field's description says in words what its checks refuse.
    ignoreActions: ['finite', 'check'],
    overrideSchema: ({ valibotSchema, jsonSchema }) => {
      if (valibotSchema.type === 'function') return NOTHING;
      if (valibotSchema.type !== 'union') return undefined;
      const anyOf = jsonSchema.anyOf?.filter((option) => !(typeof option === 'object' && 'not' in option)) ?? [];
      return anyOf.length === 1 ? (anyOf[0] as JsonSchema) : { anyOf };
    },
  });
  return converted;
}

const NOTHING: JsonSchema = { not: {} };
