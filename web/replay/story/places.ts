import { type Frame, sameHalf } from "./frames.ts";

/** The frame that an address names: null for none, or for anything but a whole number. */
export function parseStep(step: string): number | null {
  return /^\d{1,6}$/.test(step) ? Number(step) : null;
}

/** Where each night and each day begins. */
export function halfStarts(frames: readonly Frame[]): Frame[] {
  return frames.filter((frame) => {
    const previous = frames[frame.index - 1];
    return !previous || !sameHalf(previous, frame);
  });
}

/** The next start of a night or a day in this direction, or else the end of the match. */
export function halfFrom(frames: readonly Frame[], index: number, direction: 1 | -1): number {
  const starts = halfStarts(frames).map((frame) => frame.index);
  if (direction < 0) return starts.findLast((start) => start < index) ?? 0;
  return starts.find((start) => start > index) ?? frames.length - 1;
}

/** The same moment in another view of the match: never a later one, which might spoil it. */
export function counterpart(frame: Frame, from: readonly Frame[], to: readonly Frame[]): number {
  const rank = frame.index - from.findIndex(({ source }) => source === frame.source);
  const ofStep = to.filter(({ source }) => source === frame.source);
  const match = ofStep[rank] ?? to.findLast(({ source }) => source <= frame.source);
  return match?.index ?? 0;
}
