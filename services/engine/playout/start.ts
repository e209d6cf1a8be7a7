import { FastSimulator } from "../bots/fast-simulator.ts";
import { SeatKnowledge } from "../bots/seat-knowledge.ts";
import { evolveAll, type Typed } from "../contract.ts";
import type { Dice } from "../dice.ts";
import type { PlayoutRules } from "./rules.ts";

/** A point of a match, with what each seat had seen by then. Many playouts start from it. */
export class PlayoutStart<State, Command extends Typed, Fact extends Typed, Prompt extends Typed> {
  private readonly seatKnowledge: SeatKnowledge<State, Command, Fact>;

  constructor(
    private readonly playoutRules: PlayoutRules<State, Command, Fact, Prompt>,
    private readonly facts: readonly Fact[],
  ) {
    this.seatKnowledge = new SeatKnowledge(playoutRules.game);
    this.seatKnowledge.add(facts);
  }

  /** A simulator with everything just where it lay. */
  simulator(
    dice: Dice,
    truth = this.seatKnowledge.state,
  ): FastSimulator<State, Command, Fact, Prompt> {
    return new FastSimulator(this.playoutRules.game, this.seatKnowledge.fork(truth), dice);
  }

  /** After bots have played to the end. With other dice, they also settle ties otherwise. */
  playOn(dice: Dice, truth?: State): FastSimulator<State, Command, Fact, Prompt> {
    const { bot } = this.playoutRules;
    const tableSeed = dice(2 ** 31);
    const seated: typeof bot = { answer: (view) => bot.answer({ ...view, tableSeed }, dice) };
    return this.simulator(dice, truth).playOut(() => seated);
  }

  /** Who wins when bots play on, with what nobody has seen drawn anew. Null if they never finish. */
  playOut(dice: Dice): string | null {
    const { game, reshuffle } = this.playoutRules;
    const facts = reshuffle?.(this.facts, this.seatKnowledge.state, dice);
    const simulator = this.playOn(dice, facts && evolveAll(game, game.initialState, facts));
    return game.result(simulator.state)?.winner ?? null;
  }
}
