import { useTranslations } from "next-intl";
import type { CurveReply } from "../../../../services/coach/curves/replies.ts";
import type { Period } from "../../../../services/engine/playout/rules.ts";
import type { NamedGame } from "../../../games/game.ts";
import type { Cursor } from "../../replay/timeline/use-cursor.ts";

/** What every part of the panel works from. */
export interface CurveProps {
  curve: CurveReply;
  game: NamedGame;
  cursor: Cursor;
}

/** The first frame of a step, or the next one that this view has. */
export function frameFrom({ timeline: { frames } }: Cursor, step: number): number {
  return frames.find(({ source }) => source >= step)?.index ?? frames.length - 1;
}

/** The point at the end of the period that the replay is in. */
export function currentPoint({ curve: { points }, cursor }: CurveProps): number {
  const index = points.findIndex(({ to }) => cursor.frame.source < to);
  return index < 0 ? points.length - 1 : index;
}

export function usePeriodName(): (period: Period) => string {
  const t = useTranslations("curve.parts");
  return ({ part, round }) => t(part, { round });
}
