import type { Seat } from "../../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import type { SeatCount, SkillId } from "../../roles/skill.ts";
import { allSeats, groupAt, isWolf, neighboursOf } from "../seats.ts";
import type { State } from "../state.ts";
import { lastUse, namedBy, useOn, usesOf } from "./uses.ts";

// Limits that several skills share. Each gives the reason to refuse, or null.

export function exactly(seats: number): SeatCount {
  return { least: seats, most: seats };
}

const ownSeat = refusal("own-seat", "This skill is for another seat.", "这个技能不能对自己使用。");

export function unlessOther(seat: Seat, target: Seat): Refusal | null {
  return seat === target ? ownSeat : null;
}

/** Never the same seat two nights running. */
export function unlessFresh(state: State, skill: SkillId, target: Seat): Refusal | null {
  const lastNight = useOn(state, skill, state.round - 1);
  if (!lastNight || !namedBy(lastNight).includes(target)) return null;
  return refusal(
    "twice-running",
    `Seat ${target} was chosen last night, and cannot be again tonight.`,
    `昨晚选过${target}号，不能连续两晚选同一人。`,
  );
}

/** Each seat once in a match. */
export function unlessNew(state: State, skill: SkillId, target: Seat): Refusal | null {
  const night = usesOf(state, skill).find((act) => namedBy(act).includes(target))?.round;
  if (night === undefined) return null;
  return refusal(
    "seat-spent",
    `This skill names each seat once a match, and named seat ${target} on night ${night}.`,
    `每个号码整局只能选一次，${target}号已在第${night}夜选过。`,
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

export function unlessGoodBesideWolf(state: State, target: Seat): Refusal | null {
  const group = groupAt(state, target);
  const besideWolf = neighboursOf(target, allSeats(state)).some((seat) => isWolf(state, seat));
  if (besideWolf && group !== "wolf" && group !== "third") return null;
  return refusal(
    "not-beside-wolf",
    `Seat ${target} is not a good seat next to a wolf.`,
    `${target}号不是与狼人相邻的好人。`,
  );
}

const compulsory = refusal(
  "must-act",
  "This skill must be used tonight.",
  "今晚必须使用这个技能。",
);

/** For a skill's `forbidsPass`. */
export function always(): Refusal {
  return compulsory;
}

/** `call` is the id of the skill's call. A night on which it was blocked is no pass. */
export function unlessActedLastNight(state: State, call: string): Refusal | null {
  if (!state.passes.some((pass) => pass.call === call && pass.round === state.round - 1))
    return null;
  return refusal(
    "idle-twice",
    "This skill went unused last night, and may not two nights running.",
    "昨晚没有使用这个技能，不能连续两晚不用。",
  );
}

const laterNight = refusal("first-night-only", "This is done only on night 1.", "只在第1夜行动。");

/** For a call's `unlessHeld`. */
export function firstNightOnly({ round }: State): Refusal | null {
  return round === 1 ? null : laterNight;
}

export function fromNight(first: number): (state: State) => Refusal | null {
  const early = refusal(
    "too-early",
    `This is done only from night ${first}.`,
    `从第${first}夜起才能行动。`,
  );
  return ({ round }) => (round < first ? early : null);
}
