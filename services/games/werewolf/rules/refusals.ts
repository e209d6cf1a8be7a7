import type { Seat } from "../../../engine/contract.ts";
import { noSuchSeat, seatListedTwice } from "../../../engine/history/refusals.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { deathOf } from "./seats.ts";
import type { State } from "./state.ts";

// Checks on seats that several commands share. Each gives the reason to refuse, or null.

export function unlessSeat(state: State, seat: Seat): Refusal | null {
  return Number.isInteger(seat) && seat >= 1 && seat <= state.seats ? null : noSuchSeat(seat);
}

export function unlessLiving(state: State, seat: Seat): Refusal | null {
  const death = deathOf(state, seat);
  if (!death) return unlessSeat(state, seat);
  return refusal(
    "seat-is-out",
    `Seat ${seat} has been out since ${death.time} ${death.round}.`,
    `${seat}号已在第${death.round}${death.time === "night" ? "夜" : "天"}出局。`,
  );
}

export function unlessActive(state: State, seat: Seat): Refusal | null {
  const out = unlessLiving(state, seat);
  if (out || !state.disqualified.includes(seat)) return out;
  return refusal(
    "disqualified",
    `Seat ${seat} is disqualified: it has no speech, ballot or skill, and cannot be voted for.`,
    `${seat}号已是僵尸牌，不能发言、投票、用技能或被投票。`,
  );
}

export function frightened(seat: Seat): Refusal {
  return refusal(
    "blocked",
    `Seat ${seat} was frightened last night, and by this match's rules has no skill today.`,
    `${seat}号昨晚被恐惧，按本局规则今天不能使用技能。`,
  );
}

export function unlessEnfranchised(state: State, seat: Seat): Refusal | null {
  const out = unlessActive(state, seat);
  if (out || !state.flipped.includes(seat)) return out;
  return refusal(
    "flipped",
    `Seat ${seat} has flipped, and cannot vote, be voted for or hold the badge.`,
    `${seat}号已翻牌，不能投票、被投票或接警徽。`,
  );
}

/** The first fault in a list of seats: one that comes twice, or that `check` refuses. */
export function unlessEach(
  state: State,
  seats: readonly Seat[],
  check: (state: State, seat: Seat) => Refusal | null,
): Refusal | null {
  for (const [index, seat] of seats.entries()) {
    const fault = seats.indexOf(seat) < index ? seatListedTwice(seat) : check(state, seat);
    if (fault) return fault;
  }
  return null;
}
