import type { Feeds } from "./feeds.ts";
import type { MatchJson } from "./match-json.ts";
import type { Attendance } from "./presence.ts";
import type { RoomWithMatch } from "./room.ts";

/** All that this server knows of a room. It holds every secret, and is never sent as it is. */
export interface RoomSnapshot extends RoomWithMatch {
  readonly attendance: Attendance;
  readonly feeds: Feeds | null;
  readonly json: MatchJson | null;
  /** The last snapshots of earlier matches that a caster may still be watching, the oldest first. */
  readonly earlier: readonly RoomSnapshot[];
}
