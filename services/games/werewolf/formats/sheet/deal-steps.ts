import { currentCall, isAsked } from "../../rules/night/calls.ts";
import type { StepToWrite } from "./write-round.ts";

/** However the cards were entered, the sheet has them in its head. A spare one is called and passed. */
export function isDeal({ state, command }: Pick<StepToWrite, "state" | "command">): boolean {
  if (state.round === 0 || command.type === "identify") return true;
  const call = command.type === "pass" ? currentCall(state) : undefined;
  return call !== undefined && !isAsked(state, call);
}
