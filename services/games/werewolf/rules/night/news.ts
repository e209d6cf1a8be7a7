import type { Seat } from "../../../../engine/contract.ts";
import { roleAt } from "../../roles/index.ts";
import type { News, Role } from "../../roles/role.ts";
import type { Play } from "../play.ts";
import { holdingsOf } from "../seats.ts";
import { shotFault } from "../shot.ts";
import type { State } from "../state.ts";
import { awakeAt, isBlocked } from "./calls.ts";
import { nightFates } from "./fates.ts";

function packNews(state: State, role: Role, seat: Seat): News | null {
  if (state.round > 1 || roleAt(state, seat)?.meetsPackAt !== role.id) return null;
  const holdings = holdingsOf(state).filter((held) => {
    return held.seat !== seat && roleAt(state, held.seat)?.wakesWith;
  });
  return { about: "pack", holdings };
}

function shotNews(state: State, seat: Seat): News {
  const cause = nightFates(state).find((fate) => fate.seat === seat)?.cause ?? "knife";
  return { about: "shot", ready: !shotFault(state, { seat, cause, time: "night" }) };
}

/** What a seat is shown of its skill, as it wakes at this call. */
export function skillNews(state: State, role: Role, seat: Seat): News | null {
  const { call } = role;
  if (call?.showsShot) return shotNews(state, seat);
  if (!call?.news && !call?.skills.length) return null;
  return isBlocked(state, role) ? { about: "blocked" } : (call.news?.(state, seat) ?? null);
}

/** Shows those who have just woken what they are due. */
export function tellNews(play: Play, role: Role): void {
  const { state } = play;
  for (const seat of awakeAt(state, role.id)) {
    for (const news of [packNews(state, role, seat), skillNews(state, role, seat)]) {
      if (news) play.add({ type: "told", seat, news });
    }
  }
}
