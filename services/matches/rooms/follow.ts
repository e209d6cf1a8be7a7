import type { Game, Seat, Viewer } from "../../games/contract.ts";
import { textsIn } from "../../games/text.ts";
import { type Asker, isJudge } from "../rights.ts";
import type { RoomFeedMessage } from "./replies.ts";
import { isHost, isRoomJudge } from "./rights.ts";
import { type Sitting, seatOfKey } from "./room.ts";
import type { Scene } from "./scene.ts";
import { roomJson, turnJson } from "./showing.ts";

export const viewpoints = ["seat", "spectator", "judge", "caster"] as const;

/** What someone shows at the room's socket. */
export interface Pass {
  readonly as: (typeof viewpoints)[number];
  readonly keyHash: string | null;
  readonly asker: Asker;
}

export interface Standpoint {
  readonly seat: Seat | null;
  /** Whose view of the room's latest match they get. */
  readonly viewer: Viewer;
}

/** Null if the pass does not open the view that it asks for. */
export function standpointOf(sitting: Sitting, { as, keyHash, asker }: Pass): Standpoint | null {
  const { room, match } = sitting;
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
      if (!isRoomJudge(sitting, asker)) return null;
      return match && isJudge(match, asker) ? allSeeing : onlooker;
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

/** Gives one socket what it has not been sent. It is silent when nothing that it may know changed. */
export class Follower {
  /** When a caster's next item is due. */
  nextRelease: number | null = null;
  private readonly sent = { room: "", you: "", feed: false, turn: "" };

  constructor(
    private readonly game: Game,
    private cursor: string,
  ) {}

  /** Gives messages of the type `FromRoom`, as JSON. */
  follow(scene: Scene, pass: Pass, { seat, viewer }: Standpoint, now: number): string[] {
    const { sent } = this;
    const frames: string[] = [];
    // At night, those who are at their phones are likely those who have something to do.
    const dark = scene.match?.feed.record.live?.window.wait?.dark && pass.as !== "judge";
    const room = roomJson(this.game, scene, Boolean(dark));
    const you = `{"seat":${seat},"host":${isHost(scene, pass.asker)}}`;
    if (room !== sent.room || you !== sent.you) {
      frames.push(`{"type":"room","room":${room},"you":${you}}`);
    }

    const delay = pass.as === "caster" && viewer === "judge" ? scene.room.caster?.delay : undefined;
    const feed = this.feedOf(scene, viewer, this.released(scene, delay, now));
    if (feed) frames.push(JSON.stringify(feed));

    const turn = pass.as === "caster" ? "null" : turnJson(scene, viewer);
    if (turn !== sent.turn) frames.push(`{"type":"turn","turn":${turn},"now":"${instant(now)}"}`);
    Object.assign(sent, { room, you, turn });
    return frames;
  }

  /** How many items are old enough to be sent. */
  private released({ feeds }: Scene, delay: number | undefined, now: number): number {
    this.nextRelease = null;
    if (delay === undefined || !feeds) return Infinity;
    const due = feeds.judgeTimes.map((time) => time + delay * 1000);
    const withheld = due.findIndex((time) => time > now);
    this.nextRelease = due[withheld] ?? null;
    return withheld < 0 ? due.length : withheld;
  }

  private feedOf(
    { room, match, feeds }: Scene,
    viewer: Viewer,
    most: number,
  ): RoomFeedMessage | null {
    if (!match || !feeds) return null;
    const all = feeds.of(viewer).items;
    const length = Math.min(all.length, most);
    const stem = `${room.played}.${viewer}.`;
    if (this.sent.feed && this.cursor === stem + length) return null;
    const count = this.cursor.startsWith(stem) ? this.cursor.slice(stem.length) : "";
    const reached = Number(count);
    const fresh = !/^\d+$/.test(count) || reached > length;
    const items = all.slice(fresh ? 0 : reached, length);
    this.cursor = `${stem}${length}`;
    this.sent.feed = true;
    const texts = textsIn(items, match.texts);
    return { type: "feed", match: match.id, fresh, items, texts, cursor: this.cursor };
  }
}
