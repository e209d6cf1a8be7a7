import type { Seat } from "../engine/contract.ts";
import type { LiveCommand, PauseCause } from "../engine/live/events.ts";
import type { LiveState } from "../engine/live/state.ts";
import type { Match } from "../matches/match.ts";
import type { Outage } from "./outages.ts";
import { type Attendance, theHost } from "./presence.ts";
import type { Room } from "./room.ts";

// What the server does about those who come and go.

export const absenceLimits = {
  /** For how many milliseconds a seat is offline, having missed a prompt, before a bot stands in. */
  absence: 60_000,
  /** How many public waits in a row may run out on everyone before the match pauses. */
  silences: 24,
  /** How many milliseconds a phone may take to connect again. A clock that we stop gives them back. */
  reconnection: 3_000,
};

/** A room whose match is live. */
interface InPlay {
  readonly room: Room;
  readonly match: Match;
  readonly live: LiveState;
  readonly attendance: Attendance;
}

interface TimedCommand {
  readonly at: number;
  readonly command: LiveCommand;
}

function keysOf(room: Room): string[] {
  return room.seats.map((there) => there?.keyHash).filter((key) => typeof key === "string");
}

function someonePlays(room: Room, { online }: Attendance): boolean {
  return room.seats.some((there) => there?.keyHash && online.has(there.keyHash));
}

function pauseSince(cause: PauseCause, since: number): LiveCommand {
  const stoppedAt = new Date(since - absenceLimits.reconnection);
  return { type: "pause", cause, since: stoppedAt.toISOString() };
}

function pauseCommand(
  { room, live, attendance }: InPlay,
  outage: Outage | null,
): LiveCommand | null {
  const { online, leftAt } = attendance;
  const attended = online.has(theHost) || someonePlays(room, attendance);
  if (attended && !live.pause) {
    if (outage) return pauseSince("outage", outage.since);
    return live.silences >= absenceLimits.silences ? { type: "pause", cause: "idle" } : null;
  }
  const keys = keysOf(room);
  const lastSeen = Math.max(0, ...[theHost, ...keys].map((who) => leftAt.get(who) ?? 0));
  // After a crash this is found out late, and the clock is stopped as it stood back then.
  if (!live.pause) return pauseSince("deserted", Math.min(lastSeen, outage?.since ?? Infinity));

  const { cause, since } = live.pause;
  if (!attended || outage?.lasts || (cause !== "deserted" && cause !== "outage")) return null;
  const halfAreBack = keys.filter((key) => online.has(key)).length * 2 >= keys.length;
  const nobodyLeft = cause === "outage" && lastSeen < since;
  return halfAreBack || nobodyLeft ? { type: "resume" } : null;
}

function seatBot(seat: Seat, bot: boolean, at = 0): TimedCommand {
  return { at, command: { type: "seat-bot", seat, bot } };
}

/** Offline, and having missed a prompt: a phone that only sleeps through the speeches is left alone. */
function abandonedSeats(room: Room, match: Match, online: ReadonlySet<string>): Seat[] {
  const { live, state } = match.feed.record;
  if (!live?.settings.standIns) return [];
  return live.missed.filter((seat) => {
    const there = room.seats[seat - 1];
    const isManned = there?.holder === "judge" || online.has(there?.keyHash ?? "");
    return !isManned && !live.bots.includes(seat) && match.game.live.inPlay(state, seat);
  });
}

function isOfficial({ feed }: Match): boolean {
  return feed.record.kind === "official";
}

/** A bot's move takes a match out of the statistics, so in an official one the host is asked. */
export function standInsDue(room: Room, match: Match, online: ReadonlySet<string>): Seat[] {
  return isOfficial(match) ? abandonedSeats(room, match, online) : [];
}

function standInCommands({ room, match, live, attendance }: InPlay): TimedCommand[] {
  const { online, leftAt } = attendance;
  const mayStandIn = !isOfficial(match) && !live.pause && someonePlays(room, attendance);
  const abandoned = mayStandIn ? abandonedSeats(room, match, online) : [];
  const commands = room.seats.map((there, index): TimedCommand | null => {
    const seat = index + 1;
    const key = there?.keyHash ?? "";
    const isManned = there?.holder === "judge" || online.has(key);
    if (live.bots.includes(seat)) return isManned ? seatBot(seat, false) : null;
    if (there?.holder === "bot") return seatBot(seat, true);
    if (!abandoned.includes(seat)) return null;
    const goneSince = Math.max(leftAt.get(key) ?? 0, live.runningSince);
    return seatBot(seat, true, goneSince + absenceLimits.absence);
  });
  return commands.filter((command) => command !== null);
}

export function absenceCommands(table: InPlay, outage: Outage | null): TimedCommand[] {
  const command = pauseCommand(table, outage);
  return command ? [{ at: 0, command }] : standInCommands(table);
}
