import type { Game, Seat, Viewer } from "../../games/contract.ts";
import { type Turn, turnFor } from "../../games/live/turn.ts";
import { textsIn } from "../../games/text.ts";
import { type Asker, isJudge } from "../rights.ts";
import type { FromRoom, RoomFeedMessage } from "./replies.ts";
import { isHost, isRoomJudge } from "./rights.ts";
import { type Sitting, seatOfKey } from "./room.ts";
import { type Scene, sharedView } from "./scene.ts";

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

/** A prompt's id starts with the match's number in the room, so that no rematch repeats one. */
function turnOf({ room, match }: Scene, viewer: Viewer): Turn | null {
  const live = match?.feed.record.live;
  if (!match || !live) return null;
  const turn = turnFor(match.game, match.feed.record.state, live, viewer);
  const askings = turn.askings.map((asking) => ({ ...asking, id: `${room.played}.${asking.id}` }));
  return { ...turn, askings };
}

/** Gives one socket what it has not been sent. It is silent when nothing that it may know changed. */
export class Follower {
  /** When a caster's next item is due. */
  nextRelease: number | null = null;
  private readonly sent = { room: "", feed: false, turn: "" };

  constructor(
    private readonly game: Game,
    private cursor: string,
  ) {}

  follow(scene: Scene, pass: Pass, { seat, viewer }: Standpoint, now: number): FromRoom[] {
    const messages: FromRoom[] = [];
    // At night, those who are at their phones are likely those who have something to do.
    const dark = scene.match?.feed.record.live?.window.wait?.dark && pass.as !== "judge";
    const { room, json } = sharedView(this.game, scene, Boolean(dark));
    const you = { seat, host: isHost(scene, pass.asker) };
    if (this.isNew("room", `${json} ${JSON.stringify(you)}`))
      messages.push({ type: "room", room, you });

    const delay = pass.as === "caster" && viewer === "judge" ? scene.room.caster?.delay : undefined;
    const feed = this.feedOf(scene, viewer, this.released(scene, delay, now));
    if (feed) messages.push(feed);

    const turn = pass.as === "caster" ? null : turnOf(scene, viewer);
    if (this.isNew("turn", JSON.stringify(turn))) {
      messages.push({ type: "turn", turn, now: new Date(now).toISOString() });
    }
    return messages;
  }

  private isNew(part: "room" | "turn", json: string): boolean {
    const before = this.sent[part];
    this.sent[part] = json;
    return json !== before;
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
    const count = this.cursor.startsWith(stem) ? this.cursor.slice(stem.length) : "";
    const reached = Number(count);
    const fresh = !/^\d+$/.test(count) || reached > length;
    if (!fresh && reached === length && this.sent.feed) return null;
    const items = all.slice(fresh ? 0 : reached, length);
    this.cursor = `${stem}${length}`;
    this.sent.feed = true;
    const texts = textsIn(items, match.texts);
    return { type: "feed", match: match.id, fresh, items, texts, cursor: this.cursor };
  }
}
