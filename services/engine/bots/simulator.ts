import type { Seat, Typed } from "../contract.ts";
import type { Dice } from "../dice.ts";
import type { Refusal } from "../refusal.ts";
import type { Bot, BotView } from "./bot.ts";

/** With no pauses, no time passes. */
export const simulatedNow = new Date(0).toISOString();

/** Far more than any match takes that the rules can end, and short of what a log may hold. */
const mostEvents = 15_000;

export function refusalError(command: Typed, refusal: Refusal): Error {
  return new Error(`${JSON.stringify(command)} was refused: ${refusal.message.en}`);
}

/** A live match in memory: the rules of a room, with no clock, socket or database. */
export abstract class Simulator<
  State,
  Command extends Typed,
  Fact extends Typed,
  Prompt extends Typed,
> {
  abstract readonly seats: readonly Seat[];
  protected abstract readonly dice: Dice;
  /** How many events its log has, or would have. */
  abstract readonly length: number;
  abstract readonly isLive: boolean;

  /** Null if the seat has nothing to answer. */
  abstract viewOf(seat: Seat): BotView<State, Command, Fact, Prompt> | null;
  /** Throws if the rules refuse it. */
  abstract answer(seat: Seat, command: Command): void;
  protected abstract endWait(): void;

  /** Asks the seats until none has more to do, and then ends the wait. */
  playWait(botAt: (seat: Seat) => Bot<State, Command, Fact, Prompt>): void {
    for (let quiet = 0, index = 0; quiet < this.seats.length; ) {
      if (this.length >= mostEvents) return;
      const seat = (index % this.seats.length) + 1;
      const view = this.viewOf(seat);
      const command = view && botAt(seat).answer(view, this.dice);
      if (command) this.answer(seat, command);
      else index++;
      quiet = command ? 0 : quiet + 1;
    }
    if (this.isLive) this.endWait();
  }

  playOut(botAt: (seat: Seat) => Bot<State, Command, Fact, Prompt>): this {
    while (this.isLive && this.length < mostEvents) this.playWait(botAt);
    return this;
  }
}
