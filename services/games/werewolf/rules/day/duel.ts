import type { Seat } from "../../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import { roleAt } from "../../roles/index.ts";
import type { CommandOf } from "../commands.ts";
import { dieByDay, startAftermath } from "../death.ts";
import type { Play } from "../play.ts";
import { unlessLiving } from "../refusals.ts";
import { groupAt } from "../seats.ts";
import { unlessOther } from "../skills/limits.ts";
import type { State } from "../state.ts";

export function duellistFault(state: State, seat: Seat): Refusal | null {
  const out = unlessLiving(state, seat);
  if (out) return out;
  if (!roleAt(state, seat)?.duels) {
    return refusal("cannot-duel", `Seat ${seat} cannot duel.`, `${seat}号不能发起决斗。`);
  }
  const day = state.duels.find((fought) => fought.seat === seat)?.round;
  if (day === undefined) return null;
  return refusal(
    "duel-spent",
    `Seat ${seat} duels once, and did so on day ${day}.`,
    `${seat}号已在第${day}天决斗过，不能再决斗。`,
  );
}

/** 决斗. A wolf dies and night falls. Against anyone else the challenger dies, and the day goes on. */
export function duel(play: Play, { seat, target }: CommandOf<"duel">): Refusal | null {
  const { state } = play;
  const fault =
    duellistFault(state, seat) ?? unlessLiving(state, target) ?? unlessOther(seat, target);
  const role = state.roles[seat];
  if (fault || role === undefined) return fault;
  const wins = groupAt(state, target) === "wolf";
  play.add({ type: "duelled", seat, role, target });
  dieByDay(play, [wins ? target : seat], "duel");
  if (wins) play.moveOn({ name: "dusk" });
  startAftermath(play);
  return null;
}
