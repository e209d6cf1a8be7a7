import type { Seat } from "../../../../engine/contract.ts";
import type { News } from "../../roles/call.ts";
import { roleAt } from "../../roles/index.ts";
import type { Play } from "../play.ts";
import { allSeats, cardAt } from "../seats.ts";
import { shotFault } from "../shot.ts";
import type { State } from "../state.ts";
import { awakeAt, hasKnife, isBlocked, type NightCall } from "./calls.ts";
import { resolveNight } from "./fates.ts";

/** Whether one of those awake has joined the pack since it last woke. */
function hasNewcomer(state: State, call: NightCall): boolean {
  return state.changes.some(({ seat, status, round }) => {
    if (!status.card || !awakeAt(state, call).includes(seat)) return false;
    const introduced = state.told.some((told) => {
      return told.seat === seat && told.news.about === "pack" && told.round >= round;
    });
    return !introduced && roleAt(state, seat)?.wakesWith !== undefined;
  });
}

function packNews(state: State, call: NightCall, seat: Seat): News | null {
  const role = roleAt(state, seat);
  const meetsNow = state.round === 1 && role?.meetsPackAt === call.id;
  if (!meetsNow && !(hasKnife(call) && role?.wakesWith && hasNewcomer(state, call))) return null;
  const holdings = allSeats(state).flatMap((mate) => {
    const card = cardAt(state, mate);
    return card && mate !== seat && roleAt(state, mate)?.wakesWith
      ? { seat: mate, role: card.role }
      : [];
  });
  return { about: "pack", holdings };
}

function companyNews(state: State, { role, part, company }: NightCall, seat: Seat): News | null {
  if (!company || part === undefined) return null;
  const seats = company(state).filter((other) => other !== seat);
  return { about: "company", role: role.id, part, seats };
}

function fateNews(state: State, about: "shot" | "dying", seat: Seat): News {
  const { fates, delayed } = resolveNight(state);
  if (about === "dying") return { about, dying: delayed.some((fate) => fate.seat === seat) };
  const cause = fates.find((fate) => fate.seat === seat)?.cause ?? "knife";
  return { about, ready: !shotFault(state, { seat, cause, time: "night" }) };
}

/** What a seat is shown of its skill, as it wakes at this call. */
export function skillNews(state: State, call: NightCall, seat: Seat): News | null {
  if (call.showsFate) return fateNews(state, call.showsFate, seat);
  if (!call.news && call.skills.length === 0) return null;
  return isBlocked(state, call) ? { about: "blocked" } : (call.news?.(state, seat) ?? null);
}

/** Shows those who have just woken what they are due. */
export function tellNews(play: Play, call: NightCall): void {
  const { state } = play;
  for (const seat of awakeAt(state, call)) {
    for (const newsFor of [packNews, companyNews, skillNews]) {
      const news = newsFor(state, call, seat);
      if (news) play.add({ type: "told", seat, news });
    }
  }
}
