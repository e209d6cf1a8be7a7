import type { Game, Seat, Viewer } from "../engine/contract.ts";
import { isJudge, type Requester } from "../matches/rights.ts";
import { isHost, isRoomJudge } from "./rights.ts";
import { isDark, type RoomWithMatch, seatOfKey } from "./room.ts";
import type { TableSnapshot } from "./snapshot.ts";
import { itemsUpTo, nextRelease, snapshotAt } from "./snapshot.ts";
import { roomJson } from "./view.ts";

export const viewpoints = ["seat", "spectator", "judge", "caster"] as const;

/** What someone shows at the room's socket. */
export interface SocketCredentials {
  readonly as: (typeof viewpoints)[number];
  readonly keyHash: string | null;
  readonly requester: Requester;
}

export interface RoomViewer {
  readonly seat: Seat | null;
  /** Whose view of the room's latest match they get. */
  readonly viewer: Viewer;
}

/** Null if the credentials do not open the view that they ask for. */
export function roomViewerOf(
  current: RoomWithMatch,
  { as, keyHash, requester }: SocketCredentials,
): RoomViewer | null {
  const { room, match } = current;
  const onlooker = { seat: null, viewer: "spectator" } as const;
  const allSeeing = { seat: null, viewer: "judge" } as const;
  switch (as) {
    case "spectator":
      return onlooker;
    case "seat": {
      const seat = seatOfKey(room, keyHash);
      if (seat === null) return null;
      return { seat, viewer: room.seats[seat - 1]?.match === match?.id ? seat : "spectator" };
    }
    case "judge":
      if (!isRoomJudge(current, requester)) return null;
      return match && isJudge(match, requester) ? allSeeing : onlooker;
    case "caster":
      if (keyHash === null || room.caster?.keyHash !== keyHash) return null;
      return match?.feed.record.judge ? allSeeing : onlooker;
  }
}

let latest = { time: 0, instant: "" };

/** Writing a date takes as long as writing a turn, and a table's sockets ask in the same millisecond. */
function instant(time: number): string {
  if (time !== latest.time) latest = { time, instant: new Date(time).toISOString() };
  return latest.instant;
}

/** How many items of whose feed, in which of the room's matches, a socket has had. */
interface Cursor {
  readonly played: number;
  readonly viewer: string;
  readonly length: number;
}

function parseCursor(cursor: string): Cursor | null {
  const [, played, viewer, length] = /^(\d+)\.(\w+)\.(\d+)$/.exec(cursor) ?? [];
  return viewer ? { played: Number(played), viewer, length: Number(length) } : null;
}

/** Gives one socket what it has not been sent. It is silent when nothing that it may know changed. */
export class RoomFollower {
  /** When a caster's next item is due. */
  nextRelease: number | null = null;
  private readonly sent = {
    room: "",
    seat: null as Seat | null,
    host: false,
    feed: false,
    turn: "",
  };
  private cursor: Cursor | null;

  constructor(
    private readonly game: Game,
    cursor: string,
  ) {
    this.cursor = parseCursor(cursor);
  }

  /** Gives messages of the type `FromRoom`, as JSON. */
  follow(
    present: TableSnapshot,
    credentials: SocketCredentials,
    { seat, viewer }: RoomViewer,
    now: number,
  ): string[] {
    const { sent } = this;
    const frames: string[] = [];
    const delay =
      credentials.as === "caster" && viewer === "judge" ? present.room.caster?.delay : undefined;
    const snapshot = delay === undefined ? present : snapshotAt(present, now - delay * 1000);
    const room = roomJson(
      this.game,
      snapshot,
      isDark(snapshot.match) && credentials.as !== "judge",
    );
    const host = isHost(present, credentials.requester);
    if (room !== sent.room || seat !== sent.seat || host !== sent.host) {
      frames.push(`{"type":"room","room":${room},"you":${JSON.stringify({ seat, host })}}`);
      Object.assign(sent, { room, seat, host });
    }

    this.nextRelease = delay === undefined ? null : nextRelease(present, delay * 1000, now);
    const most = delay === undefined ? Infinity : itemsUpTo(snapshot, now - delay * 1000);
    const feed = this.feedOf(snapshot, viewer, most);
    if (feed) frames.push(feed);

    const turn =
      credentials.as === "caster" || !snapshot.json ? "null" : snapshot.json.turn(viewer);
    if (turn !== sent.turn) frames.push(`{"type":"turn","turn":${turn},"now":"${instant(now)}"}`);
    sent.turn = turn;
    return frames;
  }

  private feedOf(
    { room, match, feeds, json }: TableSnapshot,
    viewer: Viewer,
    most: number,
  ): string | null {
    if (!match || !feeds || !json) return null;
    const all = feeds.itemsOf(viewer);
    const length = Math.min(all.length, most);
    const reached = this.cursor;
    const goesOn = reached?.played === room.played && reached.viewer === String(viewer);
    const fresh = !goesOn || reached.length > length;
    if (this.sent.feed && !fresh && reached.length === length) return null;
    this.cursor = { played: room.played, viewer: String(viewer), length };
    this.sent.feed = true;
    const items = json.feed(all.slice(fresh ? 0 : reached.length, length));
    const cursor = `${room.played}.${viewer}.${length}`;
    return `{"type":"feed","match":"${match.id}","fresh":${fresh},${items},"cursor":"${cursor}"}`;
  }
}
