import type { Context, Seat } from "../../../../engine/contract.ts";
import { notAsked } from "../../../../engine/live/refusals.ts";
import type { TakenAnswer } from "../../../../engine/live/rules.ts";
import { type Refused, refuse } from "../../../../engine/refusal.ts";
import type { Command } from "../commands.ts";
import { decide } from "../decide.ts";
import type { Fact } from "../facts.ts";
import { isNight } from "../stage.ts";
import type { State } from "../state.ts";
import { asPlayed } from "./close.ts";
import { heldTypes } from "./held.ts";
import { seatPrompts } from "./seat-prompts.ts";

/** Whether the command speaks for this seat alone. */
function isOwn(command: Command, seat: Seat): boolean {
  switch (command.type) {
    case "act":
      return command.shown === undefined;
    case "pass":
      return command.attempt === undefined;
    case "stand":
      return command.seats.every((standing) => standing === seat);
    case "vote":
      return !command.ruling && Object.keys(command.ballots ?? {}).join() === String(seat);
    case "speak":
      return command.seat === seat && "speech" in command && !("seconds" in command);
    case "claim":
      return command.claim.seat === seat;
    default:
      return !("seat" in command) || command.seat === seat;
  }
}

export function takeAnswer(
  state: State,
  seat: Seat,
  command: Command,
  context: Context,
): TakenAnswer<Command, Fact> | Refused {
  const offered = seatPrompts(state, seat).some(({ type }) => type === command.type);
  if (!offered || !isOwn(command, seat)) return refuse(notAsked);
  if (!heldTypes.includes(command.type)) return { ok: true };
  if (command.type === "pass" && !isNight(state)) {
    return { ok: true, held: { seat, command, facts: [], final: false } };
  }
  const trial = decide(state, asPlayed(state, command), context);
  if (!trial.ok) return trial;
  // The pack sees each wolf's pick, and the seer his finding, without waiting for the clock.
  const facts = trial.facts.filter(({ type }) => type === "acted" || type === "passed");
  const final = facts.some((fact) => {
    return fact.type === "acted" && (fact.act.finding !== null || fact.act.answer !== undefined);
  });
  return { ok: true, held: { seat, command, facts, final } };
}
