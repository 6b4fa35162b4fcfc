import type { Model } from '../model.js';
import { SHARE_STOPS, WEALTH_TAX } from '../options.js';
import type { ModelDefinition } from '../own/definition.js';
import { type OwnTypes, ownModel } from '../own/model.js';
import definition from './exchange.js';

type ExchangeTypes = OwnTypes<NonNullable<typeof definition.options>, 'exchange'>;

const model = ownModel(definition as unknown as ModelDefinition);
const { exchangeRule, saving, stake, wealthTax } = model.options;

/** A user's model in all but its name, which is reserved so that an edited copy cannot pass for it. */
export const exchange = {
  ...model,
  name: 'exchange',
  options: {
    ...model.options,
    exchangeRule: {
      ...exchangeRule,
      main: true,
      meanings: {
        'random-split': 'Each keeps their savings, and the rest of what the pair has is split at random.',
        'yard-sale': 'The pair bet a stake on a fair coin.',
      },
    },
    saving: {
      ...saving,
      hint: "Under 'random-split', what each keeps out of the split.",
      stops: SHARE_STOPS,
      onlyUnder: { key: 'exchangeRule', value: 'random-split' },
    },
    stake: {
      ...stake,
      hint: "Under 'yard-sale', what the coin moves.",
      stops: SHARE_STOPS,
      onlyUnder: { key: 'exchangeRule', value: 'yard-sale' },
    },
    wealthTax: { ...wealthTax, hint: WEALTH_TAX.hint, stops: WEALTH_TAX.stops },
  },
  describe: () => 'in the exchange game',
} as Model as Model<ExchangeTypes>;
