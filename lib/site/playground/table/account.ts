import type { ChoiceTypes } from '../../../models/choices/declaration.js';
import type { ChoiceModel } from '../../../models/choices/model.js';
import { FLOW_KINDS } from '../../../models/choices/words.js';
import type { PlayerResult } from '../../../models/match.js';

export interface AccountRow {
  label: string;
  /** By seat. */
  amounts: number[];
  /** Money in or out, where the other rows are what a player holds. */
  isFlow: boolean;
}

/** Where each player's cash came from and went, over a whole game. */
export class Account {
  private readonly totals: Record<string, number[]>;

  constructor(
    private readonly model: ChoiceModel,
    private readonly opening: PlayerResult[],
  ) {
    this.totals = Object.fromEntries(Object.keys(FLOW_KINDS).map((kind) => [kind, opening.map(() => 0)]));
  }

  hear(event: ChoiceTypes['event']): void {
    for (const [seat, amount, kind] of this.model.declared.words.flows?.(event) ?? [])
      this.totals[kind][seat] += amount;
  }

  /** Empty for a game whose words have no flows. */
  rows(players: PlayerResult[]): AccountRow[] {
    const { assets, declared } = this.model;
    if (!declared.words.flows) return [];
    const held = (label: string, amounts: number[]): AccountRow => ({ label, amounts, isFlow: false });
    const cashOf = ({ balance }: PlayerResult): number => balance;
    const flows = Object.entries(FLOW_KINDS)
      .map(([kind, label]) => ({ label, amounts: this.totals[kind], isFlow: true }))
      .filter(({ amounts }) => amounts.some((amount) => amount !== 0));
    const cash = [
      held('Cash at the start', this.opening.map(cashOf)),
      ...flows,
      held('Cash at the end', players.map(cashOf)),
    ];
    if (!assets) return cash;
    const property = players.map(({ wealth, balance }) => wealth - balance);
    const wealth = players.map((player) => player.wealth);
    return [...cash, held(`${assets} at the end`, property), held('Wealth at the end', wealth)];
  }
}
