import type { Submission } from "../engine/history/events.ts";
import { closingCommand } from "../engine/live/clock.ts";
import { notLive, tooLate } from "../engine/live/refusals.ts";
import { Rejection } from "../errors/rejection.ts";
import { contextOf } from "../matches/decide.ts";
import type { Match } from "../matches/match.ts";
import { standInsDue } from "./absences.ts";
import { hostOnly, judgeOnly, noStandInDue, waitForDay } from "./refusals.ts";
import type { Control } from "./requests.ts";
import { isHost, isRoomJudge } from "./rights.ts";
import { isDark } from "./room.ts";
import type { RoomCall, Rooms } from "./rooms.ts";

function commandOf(rooms: Rooms, match: Match, control: Control): Submission["command"] {
  const { live, state } = match.feed.record;
  if (!live) throw new Rejection("conflict", notLive);
  if ("turn" in control && control.turn !== live.window.n) throw new Rejection("conflict", tooLate);
  switch (control.type) {
    case "pause":
      return { type: "pause", cause: "host" };
    case "undo":
      return { type: "undo" };
    case "move-on":
      return closingCommand(match.game, state, live, contextOf(rooms.matches.runtime));
    case "stand-in":
      return { type: "seat-bot", seat: control.seat, bot: true };
    default:
      return control;
  }
}

/** What the host does to the clock, and the judge to the play. A resend of `id` acts once. */
export async function control(
  { rooms, room, by: host }: RoomCall,
  { id: given, ...control }: Control & { readonly id: string },
): Promise<void> {
  const current = await rooms.withMatch(room);
  const { match: first } = current;
  if (!isHost(current, host)) throw hostOnly();
  if (!first) throw new Rejection("conflict", notLive);
  // Named apart, so that a host who plays cannot feel for the ids in the log.
  const id = `host-${given}`;
  const attendance =
    control.type === "stand-in"
      ? await rooms.tables.presence.read(room.id, rooms.matches.runtime.clock.now())
      : null;
  await rooms.matches.play(
    () => first,
    (match) => {
      if (match.events.some((event) => event.id === id)) return null;
      const judges = isRoomJudge({ room, match }, host);
      if ("turn" in control && !judges) throw judgeOnly();
      if (control.type === "stand-in" && attendance) {
        if (isDark(match) && !judges) throw waitForDay();
        if (!standInsDue(room, match, attendance.online).includes(control.seat))
          throw noStandInDue();
      }
      const command = commandOf(rooms, match, control);
      return { submission: { id, command }, actor: { account: host.account.id } };
    },
  );
  rooms.tables.notify(room.id);
}
