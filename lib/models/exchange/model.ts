import type { Model } from '../model.js';
import type { ModelDefinition } from '../own/definition.js';
import { type OwnTypes, ownModel } from '../own/model.js';
import definition from './exchange.js';

type ExchangeTypes = OwnTypes<NonNullable<typeof definition.options>, 'exchange'>;

/** A user's model in all but its name, which is reserved so that an edited copy cannot pass for it. */
export const exchange = {
  ...ownModel(definition as unknown as ModelDefinition),
  name: 'exchange',
  describe: () => 'in the exchange game',
} as Model as Model<ExchangeTypes>;
