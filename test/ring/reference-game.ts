/**
 * The ring game in the plainest words, sharing no code with the library. It takes a spec with its defaults filled in,
 * `roll()` for the sum of two dice, and `shuffled()` for the ids in a shuffled round's order.
 */
export function referenceGame(spec, roll, shuffled) {
  const size = spec.properties;
  const amountFor = (id, option) => (option === 'properties' ? size : (option[id] ?? option));
  const rentOf = (square) => ({ linear: square + 1, flat: (size + 1) / 2 })[spec.rents] ?? spec.rents[square];
  const players = Array.from({ length: spec.players }, (_, id) => ({
    id,
    position: 0,
    balance: amountFor(id, spec.startingCash),
    bankruptIn: null,
    out: false,
  }));
  const active = () => players.filter(({ out }) => !out);
  const owners = new Array(size).fill(null);
  const history = [players.map(({ balance }) => balance)];
  let pot = 0;

  function orderIn(round) {
    if (spec.turnOrder === 'shuffle') return shuffled().map((id) => players[id]);
    if (spec.turnOrder === 'rotate') return players.map((_, slot) => players[(slot + round - 1) % players.length]);
    return spec.turnOrder === 'snake' && round % 2 === 0 ? [...players].reverse() : players;
  }

  /** Returns the reason why the game ends, if it does. */
  function takeTurn(player, steps, round) {
    let laps = 0;
    for (let step = 0; step < steps; step++) {
      player.position = (player.position + 1) % size;
      if (player.position === 0) laps++;
    }
    player.balance += laps * amountFor(player.id, spec.salary);
    owners[player.position] ??= player;
    const owner = owners[player.position];
    if (owner === player) return null;

    const rent = rentOf(player.position);
    const bankrupt = rent > player.balance;
    const paid = bankrupt && spec.onBankruptcy !== 'debt' ? player.balance : rent;
    player.balance -= paid;
    owner.balance += paid - paid * spec.landTax;
    pot += paid * spec.landTax;
    if (!bankrupt) return null;

    player.bankruptIn ??= round;
    if (spec.onBankruptcy === 'stop') return 'bankruptcy';
    if (spec.onBankruptcy === 'continue' || spec.onBankruptcy === 'debt') return null;
    player.out = true;
    for (let square = 0; square < size; square++) {
      if (owners[square] === player) owners[square] = spec.onBankruptcy === 'land-to-creditor' ? owner : null;
    }
    return active().length === 1 ? 'last-player' : null;
  }

  function sharePot() {
    const sharers = active();
    for (const player of sharers) player.balance += pot / sharers.length;
    pot = 0;
  }

  function playRound(round) {
    for (const player of orderIn(round)) {
      const steps = roll();
      const ending = player.out ? null : takeTurn(player, steps, round);
      if (ending !== null) {
        sharePot();
        return ending;
      }
    }
    for (const player of players) {
      const tax = Math.max(0, player.balance) * spec.wealthTax;
      player.balance -= tax;
      pot += tax;
    }
    sharePot();
    for (const player of active()) player.balance += spec.basicIncome;
    return round === spec.maxRounds ? 'round-limit' : null;
  }

  let endedBy = null;
  while (endedBy === null) {
    endedBy = playRound(history.length);
    history.push(players.map(({ balance }) => balance));
  }
  const greatest = Math.max(...history.at(-1));
  return {
    rounds: history.length - 1,
    endedBy,
    history,
    winners: players.filter(({ balance }) => balance === greatest).map(({ id }) => id),
    players: players.map((player) => ({
      id: player.id,
      position: player.position,
      balance: player.balance,
      wealth: player.balance,
      properties: [...owners.keys()].filter((square) => owners[square] === player),
      bankruptIn: player.bankruptIn,
    })),
  };
}
