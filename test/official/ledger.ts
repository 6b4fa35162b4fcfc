/** Keeps its own books from nothing but the events, starting from a game's opening state. */
export class Ledger {
  constructor({ players, owners, buildings, pot, treasury }, mortgaged) {
    this.cash = players.map(({ cash }) => cash);
    this.owners = [...owners];
    this.buildings = [...buildings];
    this.mortgaged = new Set(mortgaged);
    this.pot = pot;
    this.treasury = treasury;
  }

  enter(event) {
    const { type, seat, square, amount, to } = event;
    const add = (account, dollars) => {
      if (account === 'pot' || account === 'treasury') this[account] += dollars;
      else if (account !== 'bank') this.cash[account] += dollars;
    };
    const move = (from, into, dollars) => {
      add(from, -dollars);
      add(into, dollars);
    };
    const hand = (from, into, { cash = 0, deeds = [] }) => {
      move(from, into, cash);
      for (const deed of deeds) this.owners[deed] = into === 'bank' ? -1 : into;
    };
    if (type === 'move' || type === 'card-move') add(seat, event.salary);
    if (type === 'buy' || type === 'auction-won') hand('bank', seat, { cash: -event.price, deeds: [square] });
    if (type === 'rent') {
      move(seat, event.owner, event.paid);
      move(event.owner, 'treasury', event.tax);
    }
    if (type === 'payment') move(seat, to, amount);
    if (type === 'windfall') move(event.from, seat, amount);
    if (type === 'build' || type === 'lift') add(seat, -amount);
    if (type === 'sell' || type === 'mortgage') add(seat, amount);
    if (type === 'build' || type === 'sell') this.buildings[square] = event.buildings;
    if (type === 'mortgage') this.mortgaged.add(square);
    if (type === 'lift') this.mortgaged.delete(square);
    if (type === 'trade') {
      hand(seat, to, event.give);
      hand(to, seat, event.take);
    }
    if (type === 'bankruptcy') hand(seat, to, event);
    if (type === 'bankruptcy' && to === 'bank') for (const deed of event.deeds) this.mortgaged.delete(deed);
    if (type === 'redistribution') {
      move(seat, 'treasury', event.wealthTax - event.potShare);
      add(seat, event.income);
    }
  }
}
