import type { Seat } from "../../../../engine/contract.ts";
import type { Step } from "../../../../engine/history/events.ts";
import type { Dilemma } from "../../../../engine/teaching/teaching.ts";
import type { Command } from "../../rules/commands.ts";
import type { Fact } from "../../rules/facts.ts";
import { seatPrompts } from "../../rules/live/seat-prompts.ts";
import { living } from "../../rules/seats.ts";
import type { State } from "../../rules/state.ts";
import { atBadge, atDuel, atExplosion, atShot, atVote, whether } from "./day.ts";
import { atNight } from "./night.ts";

/** The options are the seat's own prompts, so they tell it nothing that a live match would not. */
export function dilemma(
  step: Step<Command, Fact>,
  before: State,
  truth: State,
  seat: Seat,
): Dilemma | null {
  // On night 1 the judge may not yet have known the cards, though each seat knew its own.
  const state = { ...before, roles: truth.roles };
  const own = seatPrompts(state, seat);
  const { command } = step;
  if ("seat" in command && command.seat !== seat) return null;
  switch (command.type) {
    case "act":
    case "pack-picks":
      return atNight(step, state, seat);
    case "pass":
      return atNight(step, state, seat) ?? atShot(own, null);
    case "vote":
      return atVote(step, own, seat);
    case "shoot":
      return atShot(own, command.target);
    case "pass-badge":
      return atBadge(own, command.to);
    case "stand":
      return whether("stand", own, command.seats.includes(seat));
    case "withdraw":
      return whether("withdraw", own, true);
    case "duel":
      return atDuel(own, command.target);
    case "explode": {
      const others = living(state).filter((other) => other !== seat);
      return atExplosion(own, others, command.take);
    }
    default:
      return null;
  }
}
