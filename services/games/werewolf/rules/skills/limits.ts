import type { Seat } from "../../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import type { Wording } from "../../../../engine/wording.ts";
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

/** For a skill's `forbidsPass`, with the rule that says so. */
export function must(en: string, zh: string): () => Refusal {
  const owed = refusal("must-act", en, zh);
  return () => owed;
}

/** `call` is the id of the skill's call. A night on which it was blocked is no pass. */
export function unlessActedLastNight(state: State, call: string, who: Wording): Refusal | null {
  const passed = state.passes.some((pass) => pass.call === call && pass.round === state.round - 1);
  if (!passed) return null;
  return refusal(
    "idle-twice",
    `The ${who.en.toLowerCase()} passed last night, and may not pass two nights running.`,
    `${who.zh}昨晚没有行动，不能连续两晚不用技能。`,
  );
}

const laterNight = refusal("first-night-only", "It is done only on night 1.", "只有第1夜才可以。");

/** For a call's `unlessHeld`. */
export function firstNightOnly({ round }: State): Refusal | null {
  return round === 1 ? null : laterNight;
}

export function fromNight(first: number): (state: State) => Refusal | null {
  const early = refusal(
    "too-early",
    `It is done only from night ${first}.`,
    `从第${first}夜起才可以。`,
  );
  return ({ round }) => (round < first ? early : null);
}
