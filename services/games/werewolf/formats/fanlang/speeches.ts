import type { Seat } from "../../../../engine/contract.ts";
import { isStorable } from "../../../../engine/text.ts";
import { unstorableText } from "../../../../errors/schema-cause.ts";
import { faultAt } from "../../../../exchange/fault.ts";
import { longestSpeechSeconds } from "../../rules/schema.ts";
import { type FanLangFile, unreadable } from "./schema.ts";

export interface Speech {
  /** Its key in the file. */
  readonly path: string;
  readonly day: number;
  readonly seat: Seat;
  readonly turn: "first" | "second" | "last-words";
  readonly text: string | undefined;
  readonly seconds: number | undefined;
}

const speechKey = /^day(\d+)daytime-\[(\d)\](isspeaking(\(round2\))?|givesthelastwords)$/;

/** `audio` writes `is speaking (round 2)` where `task_time` has `is speaking(Round 2)`. */
function folded(key: string): string {
  return key.toLowerCase().replaceAll(" ", "");
}

function secondsOf(length: unknown): number | undefined {
  const seconds = Number(length ?? Number.NaN);
  return seconds >= 0 && seconds <= longestSpeechSeconds ? seconds : undefined;
}

function speechAt(path: string, key: string, text: string, length: unknown): Speech {
  const [, day, seat, kind, second] = speechKey.exec(folded(key)) ?? [];
  if (!kind) throw unreadable(path, key.slice(0, 60));
  if (!isStorable(text)) throw faultAt(`${path}.text`, unstorableText);
  const spoken = second ? "second" : "first";
  return {
    path,
    day: Number(day),
    seat: Number(seat),
    turn: kind.startsWith("isspeaking") ? spoken : "last-words",
    text: text.trim() || undefined,
    seconds: secondsOf(length),
  };
}

/** Every speech, with or without a transcript, in the order of `task_time`. */
export function speechesOf({ audio = {}, task_time: times = {} }: FanLangFile): Speech[] {
  const speeches = new Map<string, Speech>();
  const timed = Object.entries(times)
    .filter(([key]) => speechKey.test(folded(key)))
    .sort(([, [one = 0]], [, [other = 0]]) => one - other);
  for (const [key, [start = 0, end = -1]] of timed) {
    speeches.set(folded(key), speechAt(`task_time.${key}`, key, "", end - start));
  }
  for (const [key, { text, duration }] of Object.entries(audio)) {
    speeches.set(folded(key), speechAt(`audio.${key}`, key, text ?? "", duration));
  }
  return [...speeches.values()];
}
