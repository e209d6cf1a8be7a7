import type { Seat } from "../../../../engine/contract.ts";
import { notAsked } from "../../../../engine/live/refusals.ts";
import type { AnswerContext, TakenAnswer } from "../../../../engine/live/rules.ts";
import { type Refused, refuse } from "../../../../engine/refusal.ts";
import { roleAt } from "../../roles/index.ts";
import type { Command, CommandOf } from "../commands.ts";
import { takerFault } from "../day/interruptions.ts";
import { decide } from "../decide.ts";
import type { Fact } from "../facts.ts";
import { unlessLiving } from "../refusals.ts";
import { unlessOther } from "../skills/limits.ts";
import { isNight } from "../stage.ts";
import type { State } from "../state.ts";
import { asPlayed } from "./close.ts";
import { heldTypes } from "./held.ts";
import { seatPrompts } from "./seat-prompts.ts";

type Taken = TakenAnswer<Command, Fact> | Refused;

/** Whether the command speaks for this seat alone. Only a judge overrules a check. */
function isOwn(command: Command, seat: Seat, byJudge: boolean): boolean {
  switch (command.type) {
    case "act":
      return byJudge || command.shown === undefined;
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

/** A wolf who has lost his take does not know it, so he names a seat as usual and takes nobody. */
function takeExplosion(state: State, { take, ...alone }: CommandOf<"explode">): Taken {
  const { seat } = alone;
  if (take === undefined || !roleAt(state, seat)?.takes) return { ok: true };
  const fault = unlessLiving(state, take) ?? unlessOther(seat, take);
  if (fault) return refuse(fault);
  return takerFault(state, seat) ? { ok: true, played: alone } : { ok: true };
}

/** A seat is shown its own answer, which must not tell it of an overruling. The facts keep that. */
function asSeen(command: Command): Command {
  if (command.type !== "act") return command;
  const { shown: _, ...named } = command;
  return named;
}

export function takeAnswer(
  state: State,
  seat: Seat,
  command: Command,
  context: AnswerContext,
): Taken {
  const offered = seatPrompts(state, seat).some(({ type }) => type === command.type);
  const byJudge = context.actor?.account !== undefined;
  if (!offered || !isOwn(command, seat, byJudge)) return refuse(notAsked);
  if (command.type === "explode") return takeExplosion(state, command);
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
  return { ok: true, held: { seat, command: asSeen(command), facts, final } };
}
