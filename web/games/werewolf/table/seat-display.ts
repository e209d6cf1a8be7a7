import type { Seat } from "../../../../services/engine/contract.ts";
import { roleAt, roleOf } from "../../../../services/games/werewolf/roles/index.ts";
import type {
  Finding,
  Group,
  Role,
  RoleId,
} from "../../../../services/games/werewolf/roles/role.ts";
import { cardOf, deathOf, groupAt } from "../../../../services/games/werewolf/rules/seats.ts";
import { current } from "../../../../services/games/werewolf/rules/stage.ts";
import type { Cause, State } from "../../../../services/games/werewolf/rules/state.ts";
import type { Tone } from "../../../shared/ui/tag.tsx";
import { openTags, type SeatTag, secretTags, thirdSeats } from "./seat-tags.ts";

/** All that the table shows of one seat. */
export interface SeatDisplay {
  readonly seat: Seat;
  readonly role: Role | null;
  readonly tone: Tone;
  readonly tags: readonly SeatTag[];
  readonly cause: Cause | null;
  readonly sheriff: boolean;
  readonly flipped: boolean;
  readonly candidacy: "standing" | "withdrawn" | null;
  readonly claimedRole: RoleId | null;
  /** The latest check that anyone claims to have made on it. */
  readonly claimedCheck: { readonly by: Seat; readonly finding: Finding } | null;
}

export const groupTones: Readonly<Record<Group, Tone>> = {
  wolf: "wolves",
  god: "god",
  villager: "plain",
  third: "third",
};

/** That of what the seat is now, which is not always its card's. */
export function toneAt(state: State, seat: Seat): Tone {
  if (thirdSeats(state).includes(seat)) return "third";
  return groupTones[groupAt(state, seat) ?? "villager"];
}

/** The card that the whole table has seen. One who shot with a borrowed card showed only that. */
function shownRole(state: State, seat: Seat): Role | undefined {
  if (!state.shown.includes(seat)) return undefined;
  const hasShot = state.shots.some((shot) => shot.seat === seat);
  const borrowed = hasShot ? cardOf(state, state.statuses[seat]?.borrowed?.role) : undefined;
  return borrowed ? roleOf(borrowed) : roleAt(state, seat);
}

export function speakerOf(state: State): Seat | null {
  const now = current(state);
  return now.name === "speeches" ? (now.spoken.at(-1) ?? null) : null;
}

function candidacyOf({ election, ending }: State, seat: Seat): SeatDisplay["candidacy"] {
  if (ending || election.status !== "open" || !election.candidates.includes(seat)) return null;
  return election.withdrawn.includes(seat) ? "withdrawn" : "standing";
}

function causeOf(state: State, seat: Seat, hideRoles: boolean): Cause | null {
  const death = deathOf(state, seat);
  if (!death) return null;
  return hideRoles && death.time === "night" ? "hidden" : death.cause;
}

/** With `hideRoles`, it leaves only what the whole table has seen. */
export function viewSeat(state: State, seat: Seat, hideRoles: boolean): SeatDisplay {
  const flipped = state.flipped.includes(seat);
  const role = hideRoles ? shownRole(state, seat) : roleAt(state, seat);
  const claim = state.claims.findLast((made) => made.kind === "role" && made.seat === seat);
  const check = state.claims.findLast((made) => made.kind === "check" && made.target === seat);
  return {
    seat,
    role: role ?? null,
    tone: hideRoles ? groupTones[role?.group ?? "villager"] : toneAt(state, seat),
    tags: [...(hideRoles ? [] : secretTags(state, seat)), ...openTags(state, seat)],
    cause: causeOf(state, seat, hideRoles),
    sheriff: state.sheriff === seat,
    flipped,
    candidacy: candidacyOf(state, seat),
    claimedRole: claim?.kind === "role" ? claim.role : null,
    claimedCheck: check?.kind === "check" ? { by: check.seat, finding: check.finding } : null,
  };
}
