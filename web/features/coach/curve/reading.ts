import { useTranslations } from "next-intl";
import type { CurveReply } from "../../../../services/coach/curves/replies.ts";
import type { Period } from "../../../../services/engine/playout/rules.ts";
import type { PageGame } from "../../../games/game.ts";
import type { Place } from "../../replay/use-place.ts";

/** What every part of the panel works from. */
export interface Reading {
  curve: CurveReply;
  game: PageGame;
  place: Place;
}

/** The first frame of a step, or the next one that this view has. */
export function frameFrom({ story: { frames } }: Place, step: number): number {
  return frames.find(({ source }) => source >= step)?.index ?? frames.length - 1;
}

/** The point at the end of the stretch that the replay is in. */
export function currentPoint({ curve: { points }, place }: Reading): number {
  const index = points.findIndex(({ to }) => place.frame.source < to);
  return index < 0 ? points.length - 1 : index;
}

export function useStretchName(): (stretch: Period) => string {
  const t = useTranslations("curve.parts");
  return ({ part, round }) => t(part, { round });
}
