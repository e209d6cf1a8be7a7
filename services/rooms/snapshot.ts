import type { Game } from "../engine/contract.ts";
import { standInsDue } from "./absences.ts";
import type { Feeds } from "./feeds.ts";
import type { MatchJson } from "./match-json.ts";
import { outlineOfSetUp } from "./plan.ts";
import type { Attendance } from "./presence.ts";
import type { RoomSeat, RoomView } from "./replies.ts";
import type { RoomWithMatch } from "./room.ts";

/** All that this server knows of a room. It holds every secret, and is never sent as it is. */
export interface RoomSnapshot extends RoomWithMatch {
  readonly attendance: Attendance;
  readonly feeds: Feeds | null;
  readonly json: MatchJson | null;
  /** The last scenes of earlier matches that a caster may still be watching, the oldest first. */
  readonly earlier: readonly RoomSnapshot[];
}

function matchOf({ match }: RoomWithMatch): RoomView["match"] {
  if (!match) return null;
  if (match.feed.record.live) return { id: match.id, status: "live" };
  return { id: match.id, status: match.over ? "over" : "broken-off" };
}

/** What anyone with the code may know. `online` is null where it is not to be told. */
export function viewRoom(
  game: Game,
  current: RoomWithMatch,
  online: ReadonlySet<string> | null,
): RoomView {
  const { room, match } = current;
  const { setUp, title, kind, together, settings } = room.plan;
  const bots = match?.feed.record.live?.bots ?? [];
  const seats = room.seats.map((there, index): RoomSeat => {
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
    board: outlineOfSetUp(game, setUp).board,
    setUp,
    title,
    kind,
    together,
    settings,
    hostName: room.hostName,
    seats,
    match: matchOf(current),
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
