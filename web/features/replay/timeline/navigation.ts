import type { Viewer } from "../../../../services/engine/contract.ts";
import { type Query, withQuery } from "../../../shared/address/query.ts";
import type { AnyFrame, Timeline } from "./timeline.ts";

export type StepDirection = 1 | -1;

/** Through whose eyes the reader watches, and whether the rest of the match is kept from them. */
export interface Perspective {
  /** The judge sees everything. */
  readonly viewer: Viewer;
  readonly unspoiled: boolean;
}

/** The frame that an address names: null for none, or for anything but a whole number. */
export function parseStep(step: string): number | null {
  return /^\d{1,6}$/.test(step) ? Number(step) : null;
}

/** The viewer that an address names: null for none, or for a seat that the table lacks. */
export function parseViewer(name: string, seats: number): Viewer | null {
  if (name === "spectator") return name;
  const seat = parseStep(name);
  return seat !== null && seat >= 1 && seat <= seats ? seat : null;
}

/** The ids of the steps from the one that opens this frame until the next frame, seen or not. */
export function stepsAt({ frames, stepIds }: Timeline, { index, source }: AnyFrame): string[] {
  const next = frames[index + 1]?.source ?? stepIds.length;
  return stepIds.slice(source, Math.max(next, source + 1));
}

/** The first frame of a step; for one that opens none in this view, the frame that it falls in. */
export function frameOfStep<Frame extends AnyFrame>(
  { frames, stepIds }: Timeline<Frame>,
  id: string,
): Frame | undefined {
  const source = stepIds.indexOf(id);
  if (source < 0) return undefined;
  return (
    frames.find((frame) => frame.source === source) ??
    frames.findLast((frame) => frame.source < source)
  );
}

/**
 * The address of a frame. `at` and `part` name it by its step's id. Its number moves when a step is
 * added, and serves where there is no id: in a running match, or once the step has been removed.
 */
export function queryOf(timeline: Timeline, index: number | null, perspective: Perspective): Query {
  const { viewer, unspoiled } = perspective;
  const frame = index ? timeline.frames[index] : undefined;
  const at = frame && timeline.stepIds[frame.source];
  const part = frame && at ? rankOf(frame, timeline.frames) : 0;
  const implied = unspoiled ? "spectator" : "judge";
  return {
    step: index,
    at,
    part: part > 0 ? part : null,
    as: viewer === implied ? null : viewer,
    unspoiled: unspoiled ? 1 : null,
  };
}

/** The frame that an address names by its step's id. Undefined if the match has no such step. */
export function frameAt<Frame extends AnyFrame>(
  timeline: Timeline<Frame>,
  { at, part }: Record<"at" | "part", string>,
): Frame | undefined {
  const source = timeline.stepIds.indexOf(at);
  const opened = timeline.frames.filter((frame) => frame.source === source);
  return opened[parseStep(part) ?? 0] ?? opened.at(-1) ?? frameOfStep(timeline, at);
}

/** How many frames of the same step come before it. */
function rankOf(frame: AnyFrame, frames: readonly AnyFrame[]): number {
  let rank = 0;
  while (frames[frame.index - rank - 1]?.source === frame.source) rank++;
  return rank;
}

/** The first frame of each run of frames that belong together, such as a night or a turn. */
export function startsOf<Frame extends AnyFrame>(
  frames: readonly Frame[],
  together: (one: Frame, other: Frame) => boolean,
): Frame[] {
  return frames.filter((frame) => {
    const previous = frames[frame.index - 1];
    return !previous || !together(previous, frame);
  });
}

/** The next start of a run in this direction, or else the end of the match. */
export function startFrom<Frame extends AnyFrame>(
  frames: readonly Frame[],
  together: (one: Frame, other: Frame) => boolean,
  index: number,
  direction: StepDirection,
): number {
  const starts = startsOf(frames, together).map((frame) => frame.index);
  if (direction < 0) return starts.findLast((start) => start < index) ?? 0;
  return starts.find((start) => start > index) ?? frames.length - 1;
}

/** The same moment in another view of the match: never a later one, which might spoil it. */
export function counterpart(
  frame: AnyFrame,
  from: readonly AnyFrame[],
  to: readonly AnyFrame[],
): number {
  const ofStep = to.filter(({ source }) => source === frame.source);
  const match = ofStep[rankOf(frame, from)] ?? to.findLast(({ source }) => source <= frame.source);
  return match?.index ?? 0;
}

interface Opening {
  readonly viewer?: Viewer;
  /** The id of one of the coach's panels. */
  readonly panel?: string;
}

/** Opens a replay at a step by its id, which outlives corrections as a step's number does not. */
export function stepAddress(
  club: string,
  match: string,
  step: string,
  { viewer, panel }: Opening = {},
): string {
  const query = { at: step, as: viewer === "judge" ? null : viewer, panel };
  return withQuery(`/c/${club}/matches/${match}`, query);
}
