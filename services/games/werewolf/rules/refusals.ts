import type { Seat } from "../../../engine/contract.ts";
import { noSuchSeat, seatListedTwice } from "../../../engine/history/refusals.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import type { Wording } from "../../../engine/wording.ts";
import { roleName } from "../roles/index.ts";
import type { RoleId } from "../roles/role.ts";
import { cardOf, deathOf } from "./seats.ts";
import type { State } from "./state.ts";

// Checks that several commands share. Each gives the reason to refuse, or null.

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

export function unlessOnBoard(state: State, role: RoleId): Refusal | null {
  if (cardOf(state, role)) return null;
  const { en, zh } = roleName(role);
  return refusal("not-on-board", `This board has no “${en}”.`, `本局板子里没有${zh}。`);
}

/** Of a skill, by its name, that was given a seat. */
export function namesNoSeat({ en, zh }: Wording): Refusal {
  return refusal("seat-count", `The skill “${en}” names no seat.`, `“${zh}”不需要选座位。`);
}
