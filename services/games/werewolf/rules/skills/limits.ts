import type { Seat } from "../../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import type { SkillId } from "../../roles/role.ts";
import { lastUse, targetOn } from "../seats.ts";
import type { State } from "../state.ts";

// Limits that several skills share. Each gives the reason to refuse, or null.

const ownSeat = refusal("own-seat", "This skill is for another seat.", "这个技能不能对自己使用。");

export function unlessOther(seat: Seat, target: Seat): Refusal | null {
  return seat === target ? ownSeat : null;
}

/** Never the same seat two nights running. */
export function unlessFresh(state: State, skill: SkillId, target: Seat): Refusal | null {
  if (target !== targetOn(state, skill, state.round - 1)) return null;
  return refusal(
    "twice-running",
    `Seat ${target} was chosen last night, and cannot be again tonight.`,
    `昨晚选过${target}号，不能连续两晚选同一人。`,
  );
}

/** Once in a match. */
export function unlessUnused(state: State, skill: SkillId): Refusal | null {
  const night = lastUse(state, skill)?.round;
  if (night === undefined) return null;
  return refusal(
    "skill-spent",
    `This skill is used once, and it was on night ${night}.`,
    `这个技能只能用一次，第${night}夜已经用过。`,
  );
}
