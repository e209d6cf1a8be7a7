import type { Seat } from "../../../../services/engine/contract.ts";
import { roleAt } from "../../../../services/games/werewolf/roles/index.ts";
import type {
  Finding,
  Group,
  Role,
  RoleId,
} from "../../../../services/games/werewolf/roles/role.ts";
import { deathOf } from "../../../../services/games/werewolf/rules/seats.ts";
import { current } from "../../../../services/games/werewolf/rules/stage.ts";
import type { Cause, State } from "../../../../services/games/werewolf/rules/state.ts";
import type { Tone } from "../../../shared/ui/tag.tsx";

/** All that the table shows of one seat. */
export interface SeatDisplay {
  readonly seat: Seat;
  readonly role: Role | null;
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
  const shown = !hideRoles || state.shown.includes(seat);
  const claim = state.claims.findLast((made) => made.kind === "role" && made.seat === seat);
  const check = state.claims.findLast((made) => made.kind === "check" && made.target === seat);
  return {
    seat,
    role: (shown && roleAt(state, seat)) || null,
    cause: causeOf(state, seat, hideRoles),
    sheriff: state.sheriff === seat,
    flipped,
    candidacy: candidacyOf(state, seat),
    claimedRole: claim?.kind === "role" ? claim.role : null,
    claimedCheck: check?.kind === "check" ? { by: check.seat, finding: check.finding } : null,
  };
}
