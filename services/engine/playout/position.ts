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

  /** The table after bots have played to the end. With other dice, they also settle ties otherwise. */
  playOn(dice: Dice, truth?: State): QuickTable<State, Command, Fact, Prompt> {
    const { bot } = this.analyst;
    const tableSeed = dice(2 ** 31);
    const seated: typeof bot = { answer: (view) => bot.answer({ ...view, tableSeed }, dice) };
    return this.table(dice, truth).playOut(() => seated);
  }

  /** Who wins when bots play on, with what nobody has seen drawn anew. Null if they never finish. */
  playOut(dice: Dice): string | null {
    const { game, reshuffle } = this.analyst;
    const facts = reshuffle?.(this.facts, this.witnesses.state, dice);
    const table = this.playOn(dice, facts && evolveAll(game, game.initialState, facts));
    return game.result(table.state)?.winner ?? null;
  }
}
