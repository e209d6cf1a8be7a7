import type { ReactNode } from "react";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";
import {
  SeatReplay,
  type SeatReplayProps,
} from "../../../features/coach/studies/puzzle/seat-replay.tsx";
import { type StepViewProps, useStepFrame } from "../../../features/replay/step-view.ts";
import { Caption } from "./caption.tsx";
import { FrameTable } from "./frame-table.tsx";
import { publicTimeline, timelineOf } from "./timeline/timeline.ts";

export function StepView(props: StepViewProps): ReactNode {
  const { timeline, frame } = useStepFrame(props, timelineOf);
  if (!frame) return null;
  return (
    <>
      <FrameTable match={props.match} frame={frame} viewer={props.viewer} />
      <Caption frame={frame} timeline={timeline} />
    </>
  );
}

export function PuzzleBoard({ puzzle }: SeatReplayProps): ReactNode {
  return (
    <SeatReplay
      puzzle={puzzle}
      game={sanguosha}
      timelineOf={publicTimeline}
      table={(frame) => <FrameTable match={puzzle} frame={frame} viewer={puzzle.seat} />}
      caption={(frame, timeline) => <Caption frame={frame} timeline={timeline} />}
    />
  );
}
