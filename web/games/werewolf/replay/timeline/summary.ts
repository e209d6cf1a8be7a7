import type { Fact } from "../../../../../services/games/werewolf/rules/facts.ts";
import type { SpeechTopic } from "../../../../../services/games/werewolf/rules/stage.ts";
import { surprisesIn } from "./frame-content.ts";
import { type Frame, factIn, type Half, sameHalf } from "./frames.ts";

/** A run of speeches takes one line, however many spoke. */
type Line =
  | { readonly kind: "speeches"; readonly topic: SpeechTopic; readonly frames: Frame[] }
  | { readonly kind: "event"; readonly frame: Frame; readonly facts: readonly Fact[] };

interface HalfSummary extends Half {
  readonly start: number;
  readonly lines: Line[];
}

// A chapter's heading says the first three, and the line of speeches the last.
const implied: readonly Fact["type"][] = ["board-set", "night-fell", "day-broke", "ordered"];

export function newsIn(frame: Frame): Fact[] {
  return frame.facts.filter(({ type }) => !implied.includes(type));
}

function addLine(lines: Line[], frame: Frame): void {
  const topic = factIn(frame, "spoke")?.topic;
  const last = lines.at(-1);
  const facts = newsIn(frame);
  if (topic && last?.kind === "speeches" && last.topic === topic) last.frames.push(frame);
  else if (topic) lines.push({ kind: "speeches", topic, frames: [frame] });
  else if (facts.length > 0 || surprisesIn(frame).length > 0)
    lines.push({ kind: "event", frame, facts });
}

/** The summary: a chapter for each night and each day. */
export function summariseHalves(frames: readonly Frame[]): HalfSummary[] {
  const halves: HalfSummary[] = [];
  for (const frame of frames) {
    let half = halves.at(-1);
    if (!half || !sameHalf(half, frame)) {
      half = { round: frame.round, time: frame.time, start: frame.index, lines: [] };
      halves.push(half);
    }
    addLine(half.lines, frame);
  }
  return halves;
}
