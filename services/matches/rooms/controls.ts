import { closingCommand } from "../../games/live/clock.ts";
import { notLive, tooLate } from "../../games/live/refusals.ts";
import type { Submission } from "../../games/record/events.ts";
import { Rejection } from "../../rejection.ts";
import { contextOf } from "../decide.ts";
import type { Match } from "../match.ts";
import type { Member } from "../rights.ts";
import { hostOnly, judgeOnly } from "./refusals.ts";
import type { Control } from "./replies.ts";
import { isHost, isRoomJudge } from "./rights.ts";
import type { Room } from "./room.ts";
import type { Rooms } from "./rooms.ts";

/** In seconds, at one go. */
export const mostTimeAdded = 600;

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
      return closingCommand(match.game, state, live, contextOf(rooms.matches.world));
    default:
      return control;
  }
}

/** What the host does to the clock, and the judge to the play. A resend of `id` acts once. */
export async function control(
  rooms: Rooms,
  room: Room,
  host: Member,
  { id: given, ...control }: Control & { readonly id: string },
): Promise<void> {
  const sitting = await rooms.withMatch(room);
  const { match: first } = sitting;
  if (!isHost(sitting, host)) throw hostOnly();
  if (!first) throw new Rejection("conflict", notLive);
  // Named apart, so that a host who plays cannot feel for the ids in the log.
  const id = `host-${given}`;
  await rooms.matches.play(
    () => first,
    (match) => {
      if (match.events.some((event) => event.id === id)) return null;
      if ("turn" in control && !isRoomJudge({ room, match }, host)) throw judgeOnly();
      const command = commandOf(rooms, match, control);
      return { submission: { id, command }, actor: { account: host.account.id } };
    },
  );
  rooms.tables.ring(room.id);
}
