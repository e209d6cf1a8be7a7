import { evolveAll, type Typed } from "../contract.ts";
import type { Dice } from "../dice.ts";
import { QuickTable } from "../live/quick-table.ts";
import { Witnesses } from "../live/witnesses.ts";
import type { Analyst } from "./analyst.ts";

/** A point of a match, with what each seat had seen by then. Any number of tables start from it. */
export class Position<State, Command extends Typed, Fact extends Typed, Prompt extends Typed> {
  private readonly witnesses: Witnesses<State, Command, Fact>;

  constructor(
    private readonly analyst: Analyst<State, Command, Fact, Prompt>,
    private readonly facts: readonly Fact[],
  ) {
    this.witnesses = new Witnesses(analyst.game);
    this.witnesses.add(facts);
  }

  /** A table with everything just where it lay. */
  table(dice: Dice, truth = this.witnesses.state): QuickTable<State, Command, Fact, Prompt> {
    return new QuickTable(this.analyst.game, this.witnesses.fork(truth), dice);
  }

  /** Who wins when bots play on, with what nobody has seen drawn anew. Null if they never finish. */
  playOut(dice: Dice): string | null {
    const { game, bot, reshuffle } = this.analyst;
    const facts = reshuffle?.(this.facts, this.witnesses.state, dice);
    const table = this.table(dice, facts && evolveAll(game, game.initialState, facts));
    return game.result(table.playOut(() => bot).state)?.winner ?? null;
  }
}
