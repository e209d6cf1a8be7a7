import type { Viewer } from "../../services/games/contract.ts";
import type { AnyFrame, Story } from "./story.ts";

export type Direction = 1 | -1;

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
export function stepsAt({ frames, stepIds }: Story, { index, source }: AnyFrame): string[] {
  const next = frames[index + 1]?.source ?? stepIds.length;
  return stepIds.slice(source, Math.max(next, source + 1));
}

/** The first frame of a step; for one that opens none in this view, the frame that it falls in. */
export function frameOfStep<Frame extends AnyFrame>(
  { frames, stepIds }: Story<Frame>,
  id: string,
): Frame | undefined {
  const source = stepIds.indexOf(id);
  if (source < 0) return undefined;
  return (
    frames.find((frame) => frame.source === source) ??
    frames.findLast((frame) => frame.source < source)
  );
}

/** The last frame before a step was taken. */
export function frameBeforeStep<Frame extends AnyFrame>(
  { frames, stepIds }: Story<Frame>,
  id: string,
): Frame | undefined {
  const source = stepIds.indexOf(id);
  return frames.findLast((frame) => frame.source < source);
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
  direction: Direction,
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
  const rank = frame.index - from.findIndex(({ source }) => source === frame.source);
  const ofStep = to.filter(({ source }) => source === frame.source);
  const match = ofStep[rank] ?? to.findLast(({ source }) => source <= frame.source);
  return match?.index ?? 0;
}
