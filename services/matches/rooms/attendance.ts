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
  return room.seats.flatMap((there) => there?.keyHash ?? []);
}

function aboutPausing(room: Room, live: Live, { online, leftAt }: Attendance): LiveCommand | null {
  const keys = keysOf(room);
  const attended = [theHost, ...keys].some((who) => online.has(who));
  if (live.pause) {
    const halfAreBack = keys.filter((key) => online.has(key)).length * 2 >= keys.length;
    return live.pause.cause === "deserted" && attended && halfAreBack ? { type: "resume" } : null;
  }
  if (attended) {
    return live.silences >= patience.silences ? { type: "pause", cause: "idle" } : null;
  }
  // After a crash this is found out late, and the clock is stopped as it stood back then.
  const lastSeen = Math.max(0, ...[theHost, ...keys].map((who) => leftAt.get(who) ?? 0));
  return { type: "pause", cause: "deserted", since: new Date(lastSeen).toISOString() };
}

function aboutBots(room: Room, match: Match, live: Live, attendance: Attendance): Errand[] {
  const { online, leftAt } = attendance;
  const someonePlays = keysOf(room).some((key) => online.has(key));
  const mayStandIn = live.settings.standIns && !live.pause && someonePlays;
  return room.seats.flatMap((there, index): Errand[] => {
    const seat = index + 1;
    const errand = (bot: boolean, at = 0): Errand[] => [
      { at, command: { type: "seat-bot", seat, bot } },
    ];
    const key = there?.keyHash ?? "";
    const isManned = there?.holder === "judge" || online.has(key);
    if (live.bots.includes(seat)) return isManned ? errand(false) : [];
    if (there?.holder === "bot") return errand(true);
    // A phone that only sleeps through the speeches is left alone.
    if (isManned || !mayStandIn || !live.missed.includes(seat)) return [];
    if (!match.game.live.inPlay(match.feed.record.state, seat)) return [];
    return errand(true, Math.max(leftAt.get(key) ?? 0, live.runningSince) + patience.absence);
  });
}

export function errandsOf(room: Room, match: Match, live: Live, attendance: Attendance): Errand[] {
  const command = aboutPausing(room, live, attendance);
  return command ? [{ at: 0, command }] : aboutBots(room, match, live, attendance);
}
