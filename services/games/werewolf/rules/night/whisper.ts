import type { Seat } from "../../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import { roleAt } from "../../roles/index.ts";
import type { CommandOf } from "../commands.ts";
import type { Play } from "../play.ts";
import type { State } from "../state.ts";
import { awakeAt } from "./calls.ts";

const noChannel = refusal(
  "no-channel",
  "Only the living pack talks at night.",
  "夜里只有在场的狼队可以交流。",
);

function knowsPack(state: State, seat: Seat): boolean {
  if (!roleAt(state, seat)?.meetsPackAt) return true;
  return state.told.some((told) => told.seat === seat && told.news.about === "pack");
}

/** Those who share this seat's channel at night, itself among them. None, if it has none. */
export function listenersOf(state: State, seat: Seat): Seat[] {
  const call = roleAt(state, seat)?.wakesWith;
  const awake = call === undefined ? [] : awakeAt(state, call);
  const pack = awake.filter((wolf) => knowsPack(state, wolf));
  return pack.includes(seat) ? pack : [];
}

export function whisper(play: Play, { seat, words }: CommandOf<"whisper">): Refusal | null {
  const seats = listenersOf(play.state, seat);
  if (seats.length === 0) return noChannel;
  play.add({ type: "whispered", seat, seats, words });
  return null;
}
