import type { Seat } from "../../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import { roleAt } from "../../roles/index.ts";
import type { CommandOf } from "../commands.ts";
import type { Play } from "../play.ts";
import { active } from "../seats.ts";
import type { State } from "../state.ts";
import { awakeAt, currentCall, type NightCall } from "./calls.ts";

const noChannel = refusal(
  "no-channel",
  "Only the living pack talks at night.",
  "夜里只有在场的狼队可以交流。",
);

/** One who was not of the pack at the deal, or did not see it then, has first to be shown it. */
function knowsPack(state: State, seat: Seat): boolean {
  if (!roleAt(state, seat)?.meetsPackAt && !state.statuses[seat]?.card) return true;
  return state.told.some((told) => told.seat === seat && told.news.about === "pack");
}

/** The call at which this seat is awake and may talk, apart from the pack. */
function meetingOf(state: State, seat: Seat): NightCall | undefined {
  const call = currentCall(state);
  return call?.talks && awakeAt(state, call).includes(seat) ? call : undefined;
}

/** Those who share this seat's channel at night, itself among them. None, if it has none. */
export function listenersOf(state: State, seat: Seat): Seat[] {
  const meeting = meetingOf(state, seat);
  if (meeting) return awakeAt(state, meeting);
  const pack = active(state).filter(
    (wolf) => roleAt(state, wolf)?.wakesWith && knowsPack(state, wolf),
  );
  return pack.includes(seat) ? pack : [];
}

export function whisper(play: Play, { seat, words }: CommandOf<"whisper">): Refusal | null {
  const seats = listenersOf(play.state, seat);
  if (seats.length === 0) return noChannel;
  const call = meetingOf(play.state, seat);
  const meeting = call?.part === undefined ? undefined : { role: call.role.id, part: call.part };
  play.add({ type: "whispered", seat, seats, words, ...(meeting && { meeting }) });
  return null;
}
