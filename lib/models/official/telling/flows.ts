import type { Flow } from '../../choices/words.js';
import { netCash } from '../actions.js';
import type { OfficialEvent } from '../events.js';

const PAID_FOR = { tax: 'taxes', 'jail-fee': 'taxes', card: 'cards', interest: 'mortgages' } as const;

export function flowsOf(event: OfficialEvent): Flow[] {
  const { seat } = event;
  const paid = (to: number | string, amount: number, kind: Flow[2]): Flow[] => [
    [seat, -amount, kind],
    ...(typeof to === 'number' ? [[to, amount, kind] satisfies Flow] : []),
  ];
  switch (event.type) {
    case 'move':
    case 'card-move':
      return [[seat, event.salary, 'salary']];
    case 'buy':
    case 'auction-won':
      return paid('bank', event.price, 'deeds');
    case 'rent':
      return [
        [seat, -event.paid, 'rentOut'],
        [event.owner, event.paid - event.tax, 'rentIn'],
      ];
    case 'payment':
      return paid(event.to, event.amount, PAID_FOR[event.reason]);
    case 'windfall':
      return [[seat, event.amount, event.from === 'pot' ? 'pot' : 'cards']];
    case 'build':
      return paid('bank', event.amount, 'buildings');
    case 'sell':
      return [[seat, event.amount, 'buildings']];
    case 'lift':
      return paid('bank', event.amount, 'mortgages');
    case 'mortgage':
      return [[seat, event.amount, 'mortgages']];
    case 'trade':
      return paid(event.to, netCash(event), 'trades');
    case 'bankruptcy':
      return paid(event.to, event.cash, 'bankruptcy');
    case 'redistribution':
      return [
        [seat, -event.wealthTax, 'taxes'],
        [seat, event.potShare + event.income, 'shared'],
      ];
    default:
      return [];
  }
}
