import type { Seat } from "../../games/contract.ts";
import type { LiveCommand } from "../../games/live/events.ts";
import type { Live } from "../../games/live/state.ts";
import type { Match } from "../match.ts";
import { type Attendance, theHost } from "./presence.ts";
import type { Room } from "./room.ts";

// What the server does about those who come and go.

export const patience = {
  /** For how many milliseconds a seat is offline, having missed a prompt, before a bot stands in. */
  absence: 60_000,
  /** How many public waits in a row may run out on everyone before the match pauses. */
  silences: 24,
};

export interface Errand {
  readonly at: number;
  readonly command: LiveCommand;
}

function keysOf(room: Room): string[] {
  return room.seats.map((there) => there?.keyHash).filter((key) => typeof key === "string");
}

function someonePlays(room: Room, { online }: Attendance): boolean {
  return room.seats.some((there) => there?.keyHash && online.has(there.keyHash));
}

function aboutPausing(room: Room, live: Live, attendance: Attendance): LiveCommand | null {
  const { online, leftAt } = attendance;
  const attended = online.has(theHost) || someonePlays(room, attendance);
  if (attended && !live.pause) {
    return live.silences >= patience.silences ? { type: "pause", cause: "idle" } : null;
  }
  const keys = keysOf(room);
  if (live.pause) {
    const halfAreBack = keys.filter((key) => online.has(key)).length * 2 >= keys.length;
    return live.pause.cause === "deserted" && attended && halfAreBack ? { type: "resume" } : null;
  }
  // After a crash this is found out late, and the clock is stopped as it stood back then.
  const lastSeen = Math.max(0, ...[theHost, ...keys].map((who) => leftAt.get(who) ?? 0));
  return { type: "pause", cause: "deserted", since: new Date(lastSeen).toISOString() };
}

function seatBot(seat: Seat, bot: boolean, at = 0): Errand {
  return { at, command: { type: "seat-bot", seat, bot } };
}

function aboutBots(room: Room, match: Match, live: Live, attendance: Attendance): Errand[] {
  const { online, leftAt } = attendance;
  const mayStandIn = live.settings.standIns && !live.pause && someonePlays(room, attendance);
  const errands = room.seats.map((there, index): Errand | null => {
    const seat = index + 1;
    const key = there?.keyHash ?? "";
    const isManned = there?.holder === "judge" || online.has(key);
    if (live.bots.includes(seat)) return isManned ? seatBot(seat, false) : null;
    if (there?.holder === "bot") return seatBot(seat, true);
    // A phone that only sleeps through the speeches is left alone.
    if (isManned || !mayStandIn || !live.missed.includes(seat)) return null;
    if (!match.game.live.inPlay(match.feed.record.state, seat)) return null;
    return seatBot(
      seat,
      true,
      Math.max(leftAt.get(key) ?? 0, live.runningSince) + patience.absence,
    );
  });
  return errands.filter((errand) => errand !== null);
}

export function errandsOf(room: Room, match: Match, live: Live, attendance: Attendance): Errand[] {
  const command = aboutPausing(room, live, attendance);
  return command ? [{ at: 0, command }] : aboutBots(room, match, live, attendance);
}
