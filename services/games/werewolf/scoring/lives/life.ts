import type { Merit } from "../../../../engine/awards/appraisal.ts";
import type { Seat } from "../../../../engine/contract.ts";
import type { Wording } from "../../../../engine/wording.ts";
import { roleAt } from "../../roles/index.ts";
import { sideAt } from "../../rules/result/verdict.ts";
import { deathOf, isWolf } from "../../rules/seats.ts";
import type { Cause, State } from "../../rules/state.ts";
import type { Happening } from "../happenings.ts";

/** One line of a seat's 人命. */
export interface Life extends Merit {
  /** The side that the seat was on at the time. */
  readonly side: "good" | "wolves";
  /** How it was brought about. `lead` is a ballot of the seat that called the vote (归票). */
  readonly by: "skill" | "lead" | "ballot" | "play";
  /** Whether somebody left the match of it. */
  readonly fatal: boolean;
}

export type Deed = Omit<Life, "step" | "round" | "side">;

/** The line, if the seat was on that side when it happened. */
export function lifeOf(side: Life["side"], { before, at }: Happening, deed: Deed): Life[] {
  return sideAt(before, deed.seat) === side ? [{ ...deed, ...at, side }] : [];
}

/** What a seat's death is worth to the good side. One of a third side is worth nothing. */
export function valueOfDeath(state: State, seat: Seat): -1 | 0 | 1 {
  if (sideAt(state, seat) === "other") return 0;
  return isWolf(state, seat) ? 1 : -1;
}

/** One who lingers for a night leaves of it too. */
export function leftBy(last: State, seat: Seat, cause: Cause, round: number): boolean {
  const death = deathOf(last, seat);
  if (death?.cause === cause && death.round === round && death.time === "day") return true;
  const stay = last.stays.find((each) => each.seat === seat && each.round === round);
  return cause === "exile" && stay?.lingers === true;
}

/** Such as 3号狼人. */
export function cardName(state: State, seat: Seat): Wording {
  const name = roleAt(state, seat)?.name;
  if (!name) return { zh: `${seat}号`, en: `seat ${seat}` };
  return { zh: `${seat}号${name.zh}`, en: `seat ${seat} (${name.en})` };
}

export function hasShield({ acts, round }: State, seat: Seat): boolean {
  return acts.some(
    (act) => act.round === round && act.skill === "shield" && act.seats.includes(seat),
  );
}
