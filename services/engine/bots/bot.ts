import type { Seat, Typed } from "../contract.ts";
import type { Dice } from "../dice.ts";
import type { SeenAnswer } from "../live/turn.ts";

/** All that a bot gets: just what a phone in its seat has been sent. */
export interface BotView<State = unknown, Command = Typed, Fact = Typed, Prompt = Typed> {
  readonly seat: Seat;
  /** What it has seen, folded by `observe`. */
  readonly knowledge: State;
  readonly prompts: readonly Prompt[];
  readonly answers: readonly SeenAnswer<Command, Fact>[];
  /** The same at every seat. In a playout, it varies what the bots would otherwise always agree on. */
  readonly tableSeed?: number;
}

export interface Bot<State = unknown, Command = Typed, Fact = Typed, Prompt = Typed> {
  /** Asked again after every change. Null does nothing more for now. */
  answer(view: BotView<State, Command, Fact, Prompt>, dice: Dice): Command | null;
}
