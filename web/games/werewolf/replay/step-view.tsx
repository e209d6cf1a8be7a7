import type { ReactNode } from "react";
import { werewolfReader } from "../../../../services/games/werewolf/rules/reader.ts";
import {
  SeatReplay,
  type SeatReplayProps,
} from "../../../features/coach/studies/puzzle/seat-replay.tsx";
import { namesAtTable, seatNames } from "../../../features/judge/seating/lineup.ts";
import { type StepViewProps, useStepFrame } from "../../../features/replay/step-view.ts";
import { Caption } from "./caption.tsx";
import { FrameTable } from "./frame-table.tsx";
import { publicTimeline, timelineOf } from "./timeline/timeline.ts";

export function StepView(props: StepViewProps): ReactNode {
  const { timeline, frame } = useStepFrame(props, timelineOf);
  const names = namesAtTable(props.match);
  if (!frame) return null;
  return (
    <>
      <FrameTable frame={frame} names={names} />
      <Caption frame={frame} timeline={timeline} names={names} />
    </>
  );
}

export function PuzzleBoard({ puzzle }: SeatReplayProps): ReactNode {
  const names = seatNames(puzzle.players, puzzle.names);
  return (
    <SeatReplay
      puzzle={puzzle}
      game={werewolfReader}
      timelineOf={publicTimeline}
      table={(frame) => <FrameTable frame={frame} names={names} />}
      caption={(frame, timeline) => <Caption frame={frame} timeline={timeline} names={names} />}
    />
  );
}
