import type { Seat } from "../../../../engine/contract.ts";
import type { Refusal } from "../../../../engine/refusal.ts";
import type { CommandOf } from "../commands.ts";
import { announceNight, startAftermath } from "../death.ts";
import type { Play } from "../play.ts";
import { unlessEach, unlessLiving } from "../refusals.ts";
import { endIfDecided } from "../result/verdict.ts";
import { inOrder } from "../seats.ts";
import { speechesOn } from "../stage.ts";
import type { Fate, State } from "../state.ts";
import { nightFates } from "./fates.ts";

/** A ruled death keeps its cause where the rules alone would have given it. */
function ruledFates(state: State, seats: readonly Seat[]): Fate[] {
  const byRule = nightFates(state);
  return inOrder(seats).map((seat) => {
    return byRule.find((fate) => fate.seat === seat) ?? { seat, cause: "ruling" };
  });
}

/** Announces the night's deaths, which an election keeps waiting, and turns to the speeches. */
export function openDay(play: Play): void {
  announceNight(play);
  play.moveOn(speechesOn("day"));
  startAftermath(play);
}

export function dawn(play: Play, { ruling }: CommandOf<"dawn">): Refusal | null {
  const { state } = play;
  const fault = ruling ? unlessEach(state, ruling.deaths, unlessLiving) : null;
  if (fault) return fault;
  if (ruling) play.add({ type: "ruled", subject: "night", reason: ruling.reason });
  const doomed = ruling ? ruledFates(state, ruling.deaths) : nightFates(state);
  play.add({ type: "day-broke", doomed });
  if (endIfDecided(play)) return null;

  if (!state.rules.sheriff || state.election.status === "closed") openDay(play);
  else play.moveOn(state.election.status === "due" ? { name: "stand" } : speechesOn("election"));
  return null;
}
