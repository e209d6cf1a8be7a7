import type { Seat } from "../contract.ts";

export const marks = ["good", "bad", "doubtful"] as const;
export type Mark = (typeof marks)[number];

/** From a seat to itself, it only points that seat out. */
export interface DrawnArrow {
  readonly from: Seat;
  readonly to: Seat;
}

/** What someone has to say of one step. */
export interface Annotation {
  readonly words: string;
  readonly mark: Mark | null;
  readonly arrows: readonly DrawnArrow[];
}

export const noAnnotation: Annotation = { words: "", mark: null, arrows: [] };

export function isBlank({ words, mark, arrows }: Annotation): boolean {
  return words.trim() === "" && mark === null && arrows.length === 0;
}

/** Lengths are in UTF-16 code units. */
export const lessonLimits = {
  words: 2_000,
  title: 120,
  arrows: 12,
  commentsByOneOnMatch: 200,
  commentsOnMatch: 2_000,
  studiesByOne: 200,
  chapters: 64,
  anchors: 200,
  videoAddress: 500,
  videoSeconds: 24 * 3_600,
};
