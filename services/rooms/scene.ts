import type { Game } from "../engine/contract.ts";
import { standInsDue } from "./attendance.ts";
import type { Feeds } from "./feeds.ts";
import type { MatchJson } from "./match-json.ts";
import { outlineOf } from "./plan.ts";
import type { Attendance } from "./presence.ts";
import type { RoomView, SeatView } from "./replies.ts";
import type { Sitting } from "./room.ts";

/** All that this server knows of a room. It holds every secret, and is never sent as it is. */
export interface Scene extends Sitting {
  readonly attendance: Attendance;
  readonly feeds: Feeds | null;
  readonly json: MatchJson | null;
  /** The last scenes of earlier matches that a caster may still be watching, the oldest first. */
  readonly earlier: readonly Scene[];
}

function matchOf({ match }: Sitting): RoomView["match"] {
  if (!match) return null;
  if (match.feed.record.live) return { id: match.id, status: "live" };
  return { id: match.id, status: match.over ? "over" : "broken-off" };
}

/** What anyone with the code may know. `online` is null where it is not to be told. */
export function viewRoom(
  game: Game,
  sitting: Sitting,
  online: ReadonlySet<string> | null,
): RoomView {
  const { room, match } = sitting;
  const { setUp, title, kind, together, settings } = room.plan;
  const bots = match?.feed.record.live?.bots ?? [];
  const seats = room.seats.map((there, index): SeatView => {
    return {
      seat: index + 1,
      holder: bots.includes(index + 1) ? "bot" : (there?.holder ?? null),
      name: there?.name ?? null,
      online: there?.keyHash && online ? online.has(there.keyHash) : null,
    };
  });
  return {
    code: room.code ?? "",
    club: { slug: room.club.slug, name: room.club.name },
    game: room.game,
    board: outlineOf(game, setUp).board,
    setUp,
    title,
    kind,
    together,
    settings,
    hostName: room.hostName,
    seats,
    match: matchOf(sitting),
    casterDelay: room.caster?.delay ?? null,
    seatRequests: room.seats.flatMap((there, index) => {
      return there?.request ? { seat: index + 1, digits: there.request.digits } : [];
    }),
    phoneChanges: room.seats.flatMap((there, index) => {
      return there?.phoneChanges ? { seat: index + 1, times: there.phoneChanges } : [];
    }),
    standInsDue: match && online ? standInsDue(room, match, online) : [],
  };
}
