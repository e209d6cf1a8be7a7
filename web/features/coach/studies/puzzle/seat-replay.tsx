import { ChevronLeft, ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useMemo, useState } from "react";
import type { Puzzle } from "../../../../../services/coach/lessons/replies.ts";
import type { Game, Typed } from "../../../../../services/engine/contract.ts";
import type { SeenStep } from "../../../../../services/engine/history/feed.ts";
import type { Texts } from "../../../../../services/engine/text.ts";
import { IconButton } from "../../../../shared/ui/button.tsx";
import type { AnyFrame, Timeline } from "../../../replay/timeline/timeline.ts";
import styles from "./puzzle.module.css";

export interface SeatReplayProps {
  puzzle: Puzzle;
}

interface Props<State, Fact extends Typed, Frame extends AnyFrame> extends SeatReplayProps {
  game: Pick<Game<State, Typed, Fact>, "initialState" | "observe">;
  timelineOf: (sights: readonly SeenStep<Fact>[], texts: Texts) => Timeline<Frame>;
  table: (frame: Frame) => ReactNode;
  caption: (frame: Frame, timeline: Timeline<Frame>) => ReactNode;
}

/** All that a puzzle's seat has seen, to look back through. It opens at the moment of choosing. */
export function SeatReplay<State, Fact extends Typed, Frame extends AnyFrame & { state: State }>(
  props: Props<State, Fact, Frame>,
): ReactNode {
  const { puzzle, game, timelineOf } = props;
  const t = useTranslations("lessons.puzzle");
  const [back, setBack] = useState(0);
  const { timeline, knowledge } = useMemo(() => {
    const sights = puzzle.sights as readonly SeenStep<Fact>[];
    const knowledge = sights.flat().reduce(game.observe, game.initialState);
    return { timeline: timelineOf(sights, puzzle.texts), knowledge };
  }, [puzzle, game, timelineOf]);
  const last = timeline.frames.length - 1;
  const frame = timeline.frames[last - back];
  if (!frame) return null;
  return (
    <>
      {/* The last frame ends with the last thing told, and the table has moved on since. */}
      {props.table(back === 0 ? { ...frame, state: knowledge } : frame)}
      <div className={styles.stepper}>
        <IconButton
          variant="plain"
          icon={ChevronLeft}
          label={t("back")}
          disabled={back === last}
          onClick={() => setBack(back + 1)}
        />
        <input
          type="range"
          aria-label={t("history")}
          max={last}
          value={frame.index}
          onChange={(event) => setBack(last - Number(event.target.value))}
        />
        <IconButton
          variant="plain"
          icon={ChevronRight}
          label={t("on")}
          disabled={back === 0}
          onClick={() => setBack(back - 1)}
        />
      </div>
      {props.caption(frame, timeline)}
    </>
  );
}
