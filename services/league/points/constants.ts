// Apart from the schemas, so that a page can import them without zod.

/** 胜负分, 投票分, 行为分, 特殊分, 违规分. */
export const columns = ["result", "vote", "behaviour", "special", "foul"] as const;
export type PointsColumn = (typeof columns)[number];

export { type Award, awards } from "../../engine/awards/appraisal.ts";

export const tieBreaks = [
  "mvp",
  "svp",
  "scapegoat",
  "bestDay",
  "won",
  "winRate",
  "played",
] as const;
export type TieBreak = (typeof tieBreaks)[number];
